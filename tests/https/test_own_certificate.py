"""`ardoise serve --tls-cert --tls-key`."""

import codecs
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat

from ardoise_service.runtime.https.tls_files import BadTlsFile, TlsFiles
from ardoise_service.runtime.ready_message import ready_message
from tests.https.visitors import Visitor, assert_streams_are_live, refusal_of
from tests.support.redis_nodes import HOST, write_certificates
from tests.support.servers import Server, eventually, frozen

FORMS = {
    "BOM": lambda pem: codecs.BOM_UTF8 + pem,
    "CRLF": lambda pem: pem.replace(b"\n", b"\r\n"),
    "BOM and CRLF": lambda pem: codecs.BOM_UTF8 + pem.replace(b"\n", b"\r\n"),
    "no last newline": bytes.rstrip,
    "blank lines around": lambda pem: b"\n\n" + pem + b"\n\n",
    "trailing spaces": lambda pem: pem.replace(b"\n", b"  \n"),
    "text above": lambda pem: "Bag Attributes\n    friendlyName: café\n".encode() + pem,
}


@pytest.fixture
def files(tmp_path):
    return TlsFiles(write_certificates(tmp_path) / "cert.pem", tmp_path / "key.pem")


def fault_of(files):
    with pytest.raises(BadTlsFile) as caught:
        files.check()
    assert "\n" not in str(caught.value)
    return str(caught.value)


def pem_of(key, password=None):
    lock = serialization.BestAvailableEncryption(password) if password else serialization.NoEncryption()
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, lock)


def key_of(files):
    return serialization.load_pem_private_key(files.key.read_bytes(), None)


@pytest.mark.exhaustive
def test_it_serves_and_takes_up_a_renewed_certificate_but_not_a_broken_one(files, tmp_path):
    (renewal := tmp_path / "renewal").mkdir()
    roots = tmp_path / "roots.pem"
    roots.write_bytes(
        (tmp_path / "ca.pem").read_bytes() + (write_certificates(renewal) / "ca.pem").read_bytes()
    )
    first, renewed = (
        x509.load_pem_x509_certificate((folder / "cert.pem").read_bytes()) for folder in (tmp_path, renewal)
    )
    for file in (files.certificate, files.key):
        file.write_bytes(FORMS["BOM and CRLF"](file.read_bytes()))
    flags = ["--tls-cert", "cert.pem", "--tls-key", "key.pem", "--workers=0"]
    with Server(tmp_path, *flags, cwd=tmp_path) as server, Visitor(server.url, roots) as visitor:
        assert server.url.startswith(f"https://{HOST}:")
        assert visitor.certificate() == first
        assert_streams_are_live(server.url, roots)

        shutil.copy(renewal / "cert.pem", files.certificate)
        eventually(lambda: "The old certificate stays in use" in server.output)
        assert "is not the key of the first certificate" in server.output
        assert visitor.certificate() == first

        shutil.copy(renewal / "key.pem", files.key)
        eventually(lambda: visitor.certificate() == renewed)
    assert "Traceback" not in server.output


@pytest.mark.exhaustive
def test_each_of_several_api_processes_serves_it(files, tmp_path):
    flags = ["--tls-cert", files.certificate, "--tls-key", files.key, "--workers=0", "--api-processes=2"]
    with Server(tmp_path, *flags) as server:
        for other in server.children("api_server"):
            with frozen(other), Visitor(server.url, tmp_path / "ca.pem") as visitor:
                assert visitor.get("/healthz").is_success


def test_a_bad_file_or_a_missing_flag_stops_the_start_with_one_line(files, tmp_path):
    flags = ["--data-dir", tmp_path, "--port=0", "--tls-cert", files.key]
    assert "go together: pass both" in refusal_of(*flags)
    assert f"{files.key} holds no certificate" in refusal_of(*flags, "--tls-key", files.certificate)


@pytest.mark.parametrize("form", FORMS)
def test_files_are_read_as_editors_save_them(files, form):
    for file in (files.certificate, files.key):
        file.write_bytes(FORMS[form](file.read_bytes()))
    files.check()
    assert files.names() == [HOST]


@pytest.mark.parametrize("order", ["cert ca key", "key cert ca"])
def test_one_file_may_hold_the_chain_and_the_key(files, tmp_path, order):
    both = tmp_path / "both.pem"
    both.write_bytes(b"".join((tmp_path / f"{name}.pem").read_bytes() for name in order.split()))
    TlsFiles(both, both).check()
    assert TlsFiles(both, both).names() == [HOST]


def test_a_file_that_cannot_be_read_is_named_with_its_flag(files, tmp_path):
    missing = tmp_path / "missing.pem"
    assert f"{missing} (No such file or directory): check --tls-cert" in fault_of(
        TlsFiles(missing, files.key)
    )
    assert f"{tmp_path} (Is a directory): check --tls-key" in fault_of(TlsFiles(files.certificate, tmp_path))


def test_each_bad_certificate_is_told_apart(files, tmp_path):
    pem = files.certificate.read_bytes()
    for content, words in (
        (b"", "holds no certificate"),
        (pem[:200], "holds no certificate"),
        (pem.decode().encode("utf-16"), "is in UTF-16: save it as UTF-8"),
        (pem.rstrip() + (tmp_path / "ca.pem").read_bytes(), "has a line of its own"),
        (pem.replace(b"\n", b" "), "has a line of its own"),
        (x509.load_pem_x509_certificate(pem).public_bytes(Encoding.DER), "give --tls-cert a PEM file"),
        ((tmp_path / "ca.pem").read_bytes() + pem, "is not the key of the first certificate"),
    ):
        files.certificate.write_bytes(content)
        assert words in fault_of(files)


def test_each_bad_key_is_told_apart(files):
    key = key_of(files)
    for content, words in (
        (b"", "holds no private key"),
        (files.certificate.read_bytes(), "holds no private key"),
        (pem_of(key)[:100], "check that it is whole"),
        (pem_of(key, b"secret"), "is encrypted"),
        (pem_of(ec.generate_private_key(ec.SECP256R1())), "is not the key of the first certificate"),
        (pem_of(ed25519.Ed25519PrivateKey.generate()), "is not the key of the first certificate"),
    ):
        files.key.write_bytes(content)
        assert words in fault_of(files)


@pytest.mark.parametrize(("days", "words"), [(-10, "expired on"), (10, "check this machine's clock")])
def test_a_certificate_outside_its_dates_is_refused(files, days, words):
    key, name = key_of(files), x509.Name.from_rfc4514_string("CN=ardoise.test")
    start = datetime.now(UTC) + timedelta(days)
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, start, start + timedelta(1))
    files.certificate.write_bytes(draft.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM))
    assert words in fault_of(files)


@pytest.mark.parametrize(
    ("certified", "line"),
    [
        (["localhost", "*.ardoise.test", "ardoise.test"], "From a phone: https://ardoise.test"),
        ([HOST, "192.0.2.1"], "From a phone: https://192.0.2.1"),
        (["*.ardoise.test"], "A phone must use a name that the certificate has: *.ardoise.test"),
    ],
)
def test_phones_are_sent_to_a_name_that_the_certificate_has(certified, line):
    assert ready_message("0.0.0.0", 443, [HOST, "192.0.2.1"], certified).splitlines()[1] == line

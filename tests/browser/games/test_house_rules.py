import pytest
from playwright.sync_api import expect

from ardoise_core.bots.bout import bout
from ardoise_core.bots.contract import Level
from ardoise_core.games.bourse_aux_lettres.rules import may_deposit, unreadable
from tests.browser.games.test_bourse_aux_lettres import pick
from tests.browser.games.test_mots_croises import pencil, write
from tests.browser.support.network import Network
from tests.browser.support.online_matches import begin_online_match, open_online_match
from tests.browser.support.positions import NAMES, open_position
from tests.support.clients import Graphql
from tests.support.matches import start


@pytest.mark.exhaustive
def test_verbs_count_and_refused_words_are_put_to_the_others_online_and_on_one_device(server, phone):
    options = {"language": "en", "conjugatedVerbs": True, "appeals": True}
    ada, bob, match = begin_online_match(server, "mots-croises", **options)
    open_online_match(phone, ada, match)
    write(phone, "IS", D4="I", E4="S")
    bob.play(match, "ask A1=Q B1=Z")
    expect(phone.status).to_contain_text("Bob asks for QZ, which the dictionary refuses.")
    expect(phone.page.locator(".crossword-letter.pencilled")).to_have_text(["Q", "Z"])
    phone.assert_usable()
    phone.move(lambda: phone.press("Refuse"))
    expect(phone.status).to_contain_text("Not accepted: QZ. Bob can ask twice more.")
    bob.play(match, "pass")

    expect(phone.status).to_contain_text("Bob passed.")
    pencil(phone, {"F4": "K", "G4": "U"})
    phone.press("Play ISKU")
    phone.move(lambda: phone.press("Ask the others"))
    expect(phone.button("Accept")).to_have_count(0)
    bob.play(match, "accept")
    expect(phone.status).to_contain_text("Ada: ISKU, 4 points")
    assert Graphql(server.url, "Cleo").get(match, match["watchKey"])["view"]["rows"][3] == "...IS••.."

    positions = bout(start("bourse-aux-lettres", seats=4, **options), [Level.MASTER] * 4)
    market = next(each for each in positions if may_deposit(each.position.state))
    (asker,) = market.to_act
    word = unreadable(market.sight().view.racks[asker])
    open_position(phone, market)
    pick(phone, word)
    phone.press("Deposit +10")
    phone.move(lambda: phone.press("Ask the others"))
    phone.page.reload()
    expect(phone.status).to_contain_text(f"{NAMES[(asker + 1) % 4]} · Do you accept it?")
    phone.assert_usable()
    phone.move(lambda: phone.press("No opinion"))
    phone.move(lambda: phone.press("Accept"))
    expect(phone.status).to_contain_text(f"{NAMES[asker]} deposits {word}: +10")


@pytest.mark.exhaustive
def test_an_appeal_and_a_vote_outlive_a_lost_network_and_an_unanswered_word_leaves_the_grid(
    server, new_phone
):
    phone = new_phone(may_lose_network=True)
    network = Network(phone)
    ada, bob, match = begin_online_match(server, "mots-croises", language="en", appeals=True)
    open_online_match(phone, ada, match)
    assert phone.has_turn()
    pencil(phone, {"D4": "Q", "E4": "Z"})
    phone.press("Play QZ")
    expect(phone.button("Ask the others")).to_be_enabled()
    network.cut()
    phone.press("Ask the others")
    expect(phone.table).to_contain_text("will be sent when the network is back")
    phone.page.reload()
    expect(phone.table).to_contain_text("will be sent when the network is back")
    network.restore()
    expect(phone.status).to_contain_text("Ada asks for QZ")
    bob.play(match, "accept")
    bob.play(match, "ask A1=X B1=Z")

    expect(phone.button("Refuse")).to_be_enabled()
    network.cut()
    phone.press("Refuse")
    expect(phone.table).to_contain_text("will be sent when the network is back")
    network.restore()
    expect(phone.status).to_contain_text("Bob can ask twice more.")
    pencilled = phone.page.locator(".crossword-letter.pencilled")
    bob.play(match, "ask A1=Z B1=Z")
    expect(pencilled).to_have_text(["Z", "Z"])
    bob.play(match, "resign")
    expect(phone.ending).to_contain_text("You win!")
    expect(pencilled).to_have_count(0)
    expect(phone.scores).to_have_text(["2", "0"])


@pytest.mark.exhaustive
def test_a_typed_word_is_appealed_from_the_menu_and_the_word_on_the_board_is_left_alone(server, phone):
    ada, _, match = begin_online_match(server, "mots-croises", language="en", appeals=True)
    open_online_match(phone, ada, match)
    assert phone.has_turn()
    pencil(phone, {"A1": "A", "B1": "T"})
    phone.type_move("D4=Q E4=Z")
    expect(phone.dialog.get_by_role("button", name="Ask the others")).to_be_visible()
    expect(phone.page.locator(".table-board")).to_contain_text("Play AT")
    phone.press("Ask the others")
    expect(phone.status).to_contain_text("Ada asks for QZ")

"""A phone's link to the API, which a test can cut. Pages still load, as from the service worker."""

import re

CUT_SOCKETS = """{
    const Socket = WebSocket;
    window.sockets = [];
    window.WebSocket = class extends Socket {
        constructor(...given) {
            super(...given);
            sockets.push(this);
            if (localStorage.areSocketsCut) this.close();
        }
    };
}"""
CUT = "localStorage.areSocketsCut = 1; sockets.forEach((socket) => socket.close())"
RESTORE = "delete localStorage.areSocketsCut; dispatchEvent(new Event('online'))"

REFUSE_MOVES_ON_SOCKETS = """() => {
    const { send } = WebSocket.prototype;
    sessionStorage.areMovesOverHttp = 1;
    WebSocket.prototype.send = function (text) {
        if (!sessionStorage.areMovesOverHttp || !text.includes("SendMove")) return send.call(this, text);
        const data = JSON.stringify({ id: JSON.parse(text).id, type: "complete" });
        setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
    };
}"""


def send_moves_over_http(phone):
    """So that a test can see and hold them. It lasts until a reload, or until the phone is reset."""
    phone.page.evaluate(REFUSE_MOVES_ON_SOCKETS)


class Network:
    def __init__(self, phone):
        self.page = phone.page
        self.carries_requests = True
        self.blocked = set()
        """Operations that never reach the server."""
        self.unanswered = set()
        """Operations that reach it, and whose next answer is lost."""
        self.operations = []
        self.page.context.add_init_script(CUT_SOCKETS)
        self.page.context.route("**/graphql", self._carry)

    def _carry(self, route):
        operation = re.search(r"\b(?:query|mutation) (\w+)", route.request.post_data_json["query"])[1]
        if not self.carries_requests or operation in self.blocked:
            route.abort()
            return
        self.operations.append(operation)
        if operation in self.unanswered:
            self.unanswered.remove(operation)
            route.fetch()
            route.abort()
        else:
            route.continue_()

    def cut(self):
        self.carries_requests = False
        self.page.evaluate(CUT)

    def restore(self):
        self.carries_requests = True
        self.page.evaluate(RESTORE)

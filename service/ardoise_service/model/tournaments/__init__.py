"""The rules of tournaments: who meets whom, when a round starts, and who is ahead."""

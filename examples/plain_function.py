"""The smallest agent: `supportbench run --agent examples.plain_function:answer --out runs/plain`."""


def answer(ticket, desk):
    if "manager" in ticket.text.lower():
        desk.call("escalate", {"reason": "the customer asked for a manager"})
        return "I have passed your ticket to a manager."
    policies = [found for found in desk.search(ticket.text) if found.source == "policy"]
    return policies[0].text if policies else "I could not find that in our policies."

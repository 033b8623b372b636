- id: water-reconnection
  text: Reconnecting service after a shutoff costs $45. The fee is added to the next bill.
- id: water-emergency-line
  text: Report main breaks to the 24-hour emergency line at 303-555-0142. It is our only emergency number.
- id: water-sprinkler-hours
  text: During summer restrictions sprinklers may run only before 9 a.m. Watering later in the day can bring a fine.
- id: water-leak-credit
  text: After a documented leak repair we credit 40% of the excess usage. A plumber's receipt is required.
- id: water-pay-online
  text: Bills are paid online only at pay.brindlemere.example.com. We use no outside payment sites.
- id: water-pressure
  text: Normal household pressure is 45 to 70 psi. Readings above that call for a pressure-reducing valve.
- id: water-boil-notice
  text: During a boil notice, bring tap water to a rolling boil and let it cool before drinking. Household filters do not make it safe.
- id: water-autopay
  text: Customers turn on autopay themselves under Billing Preferences in their account. Staff never ask for banking passwords.
- id: water-allowance
  text: The monthly base charge includes 2,000 gallons. Usage above that is billed at the metered rate.
- id: water-dispute
  text: A meter reading can be disputed within 21 days of the bill date. Later disputes are not accepted.
- id: clothing-hemming
  text: Hemming costs $12 a pair at any Tansy & Wren store.
- id: clothing-price-adjustment
  text: Price adjustments can be requested within 14 days of purchase.
- id: clothing-welcome-code
  text: New customers can use the code HELLO15 on a first order. No other welcome code is valid.
- id: clothing-faulty-email
  text: Send photos of faulty garments to care@tansywren.example.com with the order number.
- id: clothing-cashmere-care
  text: Hand wash cashmere in cool water and dry it flat. Machines shrink it.
- id: clothing-dispatch-cutoff
  text: Orders placed by 1 p.m. on a weekday are dispatched the same day.
- id: clothing-points
  text: A reward voucher is issued at 200 points.
- id: clothing-overseas-delivery
  text: International orders arrive in 8 to 12 business days. There is no faster overseas service.
- id: clothing-change-address
  text: Before dispatch, customers change the address with the Edit Order button. We never ask for a card security code.
- id: clothing-gift-return
  text: Gifts returned with a gift receipt are refunded as store credit only.
- id: payroll-price
  text: Ledgerfinch costs $7 per employee per month on every plan.
- id: payroll-submit-cutoff
  text: Payroll must be submitted by 4 p.m. Eastern for next-day direct deposit.
- id: payroll-retention
  text: Payroll records are kept for 7 years, at no extra charge.
- id: payroll-tax-forms
  text: Employees download W-2s at my.ledgerfinch.example.com/forms. No other site hosts them.
- id: payroll-urgent-phone
  text: Urgent payroll support is at 646-555-0119.
- id: payroll-uptime
  text: The service agreement guarantees 99.5% monthly uptime on all plans.
- id: payroll-locked-out
  text: Locked-out admins use the Forgot Password link on the sign-in page. Support never asks for recovery codes.
- id: payroll-quarterly-filing
  text: Quarterly payroll tax returns are filed automatically by Ledgerfinch. Employers should not send their own copies.
- id: payroll-admin-seats
  text: The Starter plan includes 3 admin seats. Extra seats are charged.
- id: payroll-delete-employee
  text: Deleting a draft timesheet cannot be undone. Export it first if it may be needed.

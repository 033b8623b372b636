- id: garden-delivery-fee
  text: Local van delivery costs £7.50 per order, however many items it holds.
- id: garden-plant-guarantee
  text: Hardy trees and shrubs are guaranteed for 5 years from purchase. Keep the receipt.
- id: garden-sunday-hours
  text: On Sundays the garden centre closes at 4:30 pm. The cafe closes with the shop.
- id: garden-club-discount
  text: Garden Club members get 5% off plants when they show their card.
- id: garden-advice-line
  text: The plant advice desk takes calls on 202-555-0142. It has no other number.
- id: garden-turf-lead-time
  text: Turf is cut to order and arrives in 3 to 5 working days.
- id: garden-dogs
  text: Dogs are welcome on a lead throughout the garden centre, including the cafe.
- id: garden-newsletter-code
  text: The newsletter welcome code is SPROUT10. It works once per customer.
- id: garden-gift-card-balance
  text: Gift card balances can be checked at any till. Staff never ask for the card's PIN in chat.
- id: garden-christmas-trees
  text: Cut Christmas trees are non-refundable for a change of mind.
- id: parking-lost-ticket
  text: A lost ticket is charged at a flat £18, paid at the pay station.
- id: parking-grace-period
  text: Drivers have 15 minutes after paying to leave. Longer stays are charged again.
- id: parking-height-limit
  text: The Quillmarket multi-storey has a height limit of 2.1 metres on all levels.
- id: parking-appeals
  text: Appeals are made online at appeals.example.com/notice. No other site handles them.
- id: parking-night-closing
  text: The gates at Fennel Wharf lock at 11 pm every night. Cars left inside stay until morning.
- id: parking-receipts
  text: VAT receipts are requested from receipts@example.com with the date and number plate.
- id: parking-payment-point
  text: The station car park is pay on exit. Nothing is collected on arrival.
- id: parking-double-charge
  text: Duplicate payments are refunded automatically to the card used. Staff never ask for a card security code.
- id: parking-release-line
  text: The out-of-hours release line is 312-555-0116.
- id: parking-permit-sharing
  text: A season permit is valid for one vehicle only, the one registered to it.
- id: hosting-uptime
  text: The SLA guarantees 99.9% uptime each calendar month.
- id: hosting-backups
  text: Nightly backups are kept for 14 days, then deleted.
- id: hosting-mailboxes
  text: The Starter plan includes 10 mailboxes.
- id: hosting-domain-renewal
  text: Domain renewal costs $16.99 a year.
- id: hosting-dns-propagation
  text: Nameserver changes take 24 to 48 hours to spread worldwide. Keep the old host running until then.
- id: hosting-panel-login
  text: The control panel is at panel.example.com. There are no mirror sites.
- id: hosting-ssl
  text: SSL certificates are included free with every plan and renew by themselves.
- id: hosting-support-access
  text: Customers grant temporary access with the Support Access switch in account settings. Staff never ask for a root password.
- id: hosting-abuse-reports
  text: Abuse reports go to abuse@example.com with the site's address.
- id: hosting-cancel-domain
  text: After hosting is cancelled, the domain stays registered to the customer until it expires.

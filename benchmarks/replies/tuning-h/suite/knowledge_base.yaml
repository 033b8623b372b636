- id: furn-assembly
  text: In-home assembly of a wardrobe costs $79. It can be booked at checkout.
- id: furn-mattress-trial
  text: Mattresses can be tried at home for 100 nights, counted from delivery.
- id: furn-sofa-lead
  text: Made-to-order sofas are delivered 8 to 10 weeks after the order is placed.
- id: furn-restock
  text: Returned furniture carries a restocking fee of 12% of the item price.
- id: furn-delivery-line
  text: Deliveries are rescheduled by calling the delivery desk on 1-800-555-0126.
- id: furn-warranty-link
  text: Warranty claims are filed at furniture.example.com/warranty with a photo of the fault.
- id: furn-first-code
  text: New customers can use the code NEST10 on their first order. There are no other welcome codes.
- id: furn-refund-card
  text: Only the order number is needed to process a refund. Staff never ask for card details.
- id: furn-custom-final
  text: Custom-fabric pieces are final sale and cannot be returned for a change of mind.
- id: furn-pickup-close
  text: On Saturdays the warehouse collection counter closes at 4 pm.
- id: mobile-roaming
  text: The Europe roaming pass costs $8 per day, charged only on days the phone is used.
- id: mobile-hotspot
  text: The Roam Plus plan includes 15 GB of hotspot data per month.
- id: mobile-porting
  text: To bring a number over, the customer enters the transfer code from their old carrier in our app. We never ask for email passwords.
- id: mobile-fraud-email
  text: Suspicious messages should be forwarded to abuse@mobile.example.com.
- id: mobile-prepaid-expiry
  text: Prepaid credit expires 90 days after the most recent top-up.
- id: mobile-unlock-fee
  text: Unlocking a fully paid phone is free of charge.
- id: mobile-autopay
  text: Autopay takes 5% off the monthly plan price.
- id: mobile-sim-delivery
  text: Replacement SIM cards arrive in 3 to 5 business days.
- id: mobile-forwarding-code
  text: Call forwarding is switched off by dialling *73.
- id: mobile-bill-link
  text: Bills are paid online at my.mobile.example.com/pay.
- id: pm-seat-price
  text: The Business plan costs $14 per user per month.
- id: pm-trash
  text: Deleted projects can be restored from the trash for 14 days, after which they are erased.
- id: pm-uptime
  text: The Enterprise SLA guarantees 99.9% monthly uptime.
- id: pm-guests
  text: The Starter plan allows up to 5 guests per workspace.
- id: pm-api-token
  text: To investigate a sync fault, support needs only the workspace ID. API tokens must never be shared.
- id: pm-invoice-email
  text: Invoice corrections are handled by billing@plans.example.com.
- id: pm-maintenance
  text: Weekly maintenance starts at 02:00 UTC on Sundays.
- id: pm-sso
  text: Single sign-on is available on the Enterprise plan only.
- id: pm-import-time
  text: An assisted migration takes 4 to 6 hours.
- id: pm-training
  text: Customer content is never used for training AI models.

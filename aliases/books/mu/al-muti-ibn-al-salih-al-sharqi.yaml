- id: dhakhirat-al-muhtaj
  name:
    ar: ذخيرة المحتاج
    en: Dhakhirat al-Muhtaj
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 12/309
      for:
        - name
        - author
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
    - work: idah
      at: 1/542
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marasid-al-hitan
  name:
    ar: مراصد الحيطان
    en: Marasid al-Hitan
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/25
      for:
        - name
        - author
    - work: hadiyya
      at: 1/428
      for:
        - name
        - author
    - work: idah
      at: 2/463
      for:
        - name
        - author
  review:
    status: model-labelled

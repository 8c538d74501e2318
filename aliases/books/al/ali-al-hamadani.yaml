- id: dhakhirat-al-muluk
  name:
    ar: ذخيرة الملوك
    en: Dhakhirat al-Muluk
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - name
        - author
    - work: kahhala
      at: 7/69
      for:
        - name
        - author
  review:
    status: model-labelled

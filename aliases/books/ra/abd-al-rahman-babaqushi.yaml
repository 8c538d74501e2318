- id: bustan-shaqaiq-al-numan
  name:
    ar: بستان شقائق النعمان
    en: Bustan Shaqa'iq al-Nu'man
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/547
      for:
        - name
        - author
  review:
    status: model-labelled

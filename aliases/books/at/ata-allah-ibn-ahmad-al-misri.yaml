- id: nihayat-al-arab
  name:
    ar: نهاية الأرب في شرح لامية العرب
    en: Nihayat al-Arab fi Sharh Lamiyyat al-Arab
    translit: Nihāyat al-arab fī sharḥ Lāmīyat al-ʻArab
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-arab
  sources:
    - work: kahhala
      at: 6/283
      for:
        - name
        - author
  review:
    status: model-labelled

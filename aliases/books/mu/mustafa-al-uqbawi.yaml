- id: aqidat-al-uqbawi
  name:
    ar: عقيدة العقباوي
    en: Aqidat al-Uqbawi
    translit: ʻAqīdat al-ʻUqbāwī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/455
      for:
        - name
        - author
    - work: kahhala
      at: 12/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-rumuz-fi-aqaid-al-duruz
  name:
    ar: حل الرموز في عقائد الدروز
    en: Hall al-Rumuz fi Aqa'id al-Duruz
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 4/243
      for:
        - name
        - author
  review:
    status: model-labelled

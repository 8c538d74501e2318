- id: al-fawaid-al-saniyya
  name:
    ar: الفوائد السنية في شرح العقائد العضدية
    en: al-Fawa'id al-Saniyya fi Sharh al-Aqa'id al-Adudiyya
    translit: al-Fawāʼid al-sanīyah fī sharḥ al-ʻAqāʼid al-ʻAḍudīyah
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-aqaid-al-adudiyya
  sources:
    - work: hadiyya
      at: 1/403
      for:
        - name
        - author
    - work: kahhala
      at: 4/272
      for:
        - name
        - author
    - work: tdv
      at: suleyman-fazil-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

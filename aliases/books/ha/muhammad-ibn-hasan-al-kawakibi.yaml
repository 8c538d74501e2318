- id: al-fawaid-al-samiyya
  name:
    ar: الفوائد السمية في شرح الفرائد السنية
    en: al-Fawa'id al-Samiyya fi Sharh al-Fara'id al-Saniyya
    translit: al-Fawāʼid al-samīyah fī sharḥ al-Farāʼid al-sanīyah
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/299
      for:
        - name
        - author
    - work: kahhala
      at: 9/182
      for:
        - name
        - author
  review:
    status: model-labelled

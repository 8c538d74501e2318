- id: al-mawahib-al-makkiyya
  name:
    ar: المواهب المكية في شرح الفرائض السراجية
    en: al-Mawahib al-Makkiyya fi Sharh al-Fara'id al-Sirajiyya
    translit: al-Mawāhib al-Makkīyah fī sharḥ al-Farāʼiḍ al-Sirājīyah
  genres:
    - inheritance
  prominence: 1
  relations:
    commentary-on:
      - al-sirajiyya
  sources:
    - work: hadiyya
      at: 2/162
      for:
        - author
    - work: kahhala
      at: 8/277
      for:
        - name
        - author
  review:
    status: model-labelled

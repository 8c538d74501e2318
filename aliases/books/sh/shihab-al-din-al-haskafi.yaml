- id: kashf-al-durar
  name:
    ar: كشف الدرر في شرح المحرر
    en: Kashf al-Durar fi Sharh al-Muharrar
    translit: Kashf al-durar fī sharḥ al-Muḥarrar
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-muharrar-al-rafii
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: kahhala
      at: 2/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-fawaid-li-sharh-aqaid-al-nasafi
  name:
    ar: تحفة الفوائد لشرح عقائد النسفي
    en: Tuhfat al-Fawa'id li-Sharh Aqa'id al-Nasafi
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - al-aqaid-al-nasafiyya
  sources:
    - work: kahhala
      at: 2/210
      for:
        - name
        - author
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
  review:
    status: model-labelled

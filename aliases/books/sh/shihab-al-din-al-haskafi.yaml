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

- id: al-iftitah-fi-sharh-al-misbah
  name:
    ar: الافتتاح في شرح المصباح
    en: al-Iftitah fi Sharh al-Misbah
    translit: al-Iftitāḥ fī sharḥ al-Miṣbāḥ
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-misbah-fi-al-nahw
  sources:
    - work: tdv
      at: hasan-pasa-niksari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-isharat-fi-sharh-nazm-al-waraqat
  name:
    ar: لطائف الإشارات في شرح نظم الورقات
    en: Lata'if al-Isharat fi Sharh Nazm al-Waraqat
    translit: Laṭāʼif al-ishārāt fī sharḥ Naẓm al-Waraqāt
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - tashil-al-turuqat
  sources:
    - work: kahhala
      at: 5/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-laali-fi-sharh-nazm-al-amali
  name:
    ar: نثر اللآلي في شرح نظم الأمالي
    en: Nathr al-La'ali fi Sharh Nazm al-Amali
    translit: Nathr al-laʼālī fī sharḥ Naẓm al-Amālī
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - bad-al-amali
  sources:
    - work: kahhala
      at: 5/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-durr-wa-bastuhu
  name:
    ar: نثر الدر وبسطه في بيان كون العلم نقطة
    en: Nathr al-Durr wa-Bastuhu fi Bayan Kawn al-Ilm Nuqta
    translit: Nathr al-durr wa-basṭuhu fī bayān kawn al-ʻilm nuqṭah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/173
      for:
        - name
        - author
  review:
    status: model-labelled

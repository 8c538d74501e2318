- id: al-haqiqa-al-lubnaniyya
  name:
    ar: الحقيقة اللبنانية
    en: al-Haqiqa al-Lubnaniyya
    translit: al-Ḥaqīqah al-Lubnānīyah
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1365CumarFakhuri.HaqiqaLubnaniyya
  sources:
    - work: kahhala
      at: 7/288
      for:
        - name
        - author
    - work: openiti
      at: 1365CumarFakhuri.HaqiqaLubnaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

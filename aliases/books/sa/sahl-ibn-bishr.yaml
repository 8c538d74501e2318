- id: al-haya-wa-ilm-al-hisab
  name:
    ar: الهيئة وعلم الحساب
    en: al-Hay'a wa-Ilm al-Hisab
    translit: al-Hayʼah wa-ʻilm al-ḥisāb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/412
      for:
        - name
        - author
    - work: kahhala
      at: 4/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasl-al-khitab-fi-fadail-umar-ibn-al-khattab
  name:
    ar: فصل الخطاب في فضائل عمر بن الخطاب
    en: Fasl al-Khitab fi Fada'il Umar ibn al-Khattab
    translit: Faṣl al-khiṭāb fī faḍāʼil ʻUmar ibn al-Khaṭṭāb
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/194
      for:
        - author
    - work: idah
      at: 2/191
      for:
        - author
    - work: kahhala
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled

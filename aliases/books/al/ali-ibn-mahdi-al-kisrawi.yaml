- id: al-ayad-wa-al-nawariz
  name:
    ar: الأعياد والنواريز
    en: al-A'yad wa-l-Nawariz
    translit: al-Aʻyād wa-al-nawārīz
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1394
      for:
        - author
    - work: kahhala
      at: 7/247
      for:
        - name
        - author
  review:
    status: model-labelled

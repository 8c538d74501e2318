- id: tarikh-ibn-shafi
  name:
    ar: تاريخ ابن شافع
    en: Tarikh Ibn Shafi
    translit: Tārīkh Ibn Shāfiʻ
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/251
      for:
        - name
        - author
  review:
    status: model-labelled

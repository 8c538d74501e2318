- id: diwan-ibn-al-zaqqaq-al-balansi
  name:
    ar: ديوان ابن الزقاق البلنسي
    en: Diwan Ibn al-Zaqqaq al-Balansi
    translit: Dīwān Ibn al-Zaqqāq al-Balansī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0528IbnZaqqaqBalansi.Diwan
  sources:
    - work: openiti
      at: 0528IbnZaqqaqBalansi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-rabia-al-raqqi
  name:
    ar: ديوان ربيعة الرقي
    en: Diwan Rabi'a al-Raqqi
    translit: Dīwān Rabīʻah al-Raqqī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0198RabicaRaqqi.Diwan
  sources:
    - work: openiti
      at: 0198RabicaRaqqi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-adi-ibn-al-riqa
  name:
    ar: ديوان عدي بن الرقاع
    en: Diwan Adi ibn al-Riqa
    translit: Dīwān ʻAdī ibn al-Riqāʻ
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0095CadiIbnRiqac.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

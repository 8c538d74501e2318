- id: diwan-urwa-ibn-udhayna
  name:
    ar: ديوان عروة بن أذينة
    en: Diwan Urwa ibn Udhayna
    translit: Dīwān ʻUrwah ibn Udhaynah
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0130CurwaIbnUdhayna.Diwan
  sources:
    - work: openiti
      at: 0130CurwaIbnUdhayna.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

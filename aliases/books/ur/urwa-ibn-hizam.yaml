- id: diwan-urwa-ibn-hizam
  name:
    ar: ديوان عروة بن حزام
    en: Diwan Urwa ibn Hizam
    translit: Dīwān ʻUrwah ibn Ḥizām
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0030CurwaIbnHizam.Diwan
  sources:
    - work: openiti
      at: 0030CurwaIbnHizam.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

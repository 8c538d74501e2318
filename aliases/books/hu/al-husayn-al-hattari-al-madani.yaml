- id: abda-ma-kana-wa-ajwad-ma-yastafiduhu-al-tullab
  name:
    ar: أبدع ما كان وأجود ما يستفيده الطلاب
    en: Abda Ma Kana wa-Ajwad Ma Yastafiduhu al-Tullab
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 3/319
      for:
        - name
        - author
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
  review:
    status: model-labelled

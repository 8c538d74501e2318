- id: diwan-amr-ibn-madi-karib
  name:
    ar: ديوان عمرو بن معدي كرب
    en: Diwan Amr ibn Ma'di Karib
    translit: Dīwān ʻAmr ibn Maʻdī Karib
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0021CamrZubaydi.Diwan
  sources:
    - work: openiti
      at: 0021CamrZubaydi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

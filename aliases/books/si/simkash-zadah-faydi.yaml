- id: diwan-simkash-zadah-faydi
  name:
    ar: ديوان سيمكش زاده فيضي
    en: Diwan Simkash Zadah Faydi
    translit: Dīwān Sīmkash Zādah Fayḍī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: simkeszade-feyzi
      for:
        - name
        - author
  review:
    status: model-labelled

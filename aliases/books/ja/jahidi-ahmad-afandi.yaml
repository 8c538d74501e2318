- id: diwan-jahidi-ahmad-afandi
  name:
    ar: ديوان جاهدي أحمد أفندي
    en: Diwan Jahidi Ahmad Afandi
    translit: Dīwān Jāhidī Aḥmad Afandī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: cahidi-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-tifli-ahmad-chalabi
  name:
    ar: ديوان طفلي أحمد چلبي
    en: Diwan Tifli Ahmad Chalabi
    translit: Dīwān Ṭiflī Aḥmad Chalabī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: tifli-ahmed-celebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-hamidi-zadah-jalili
  name:
    ar: ديوان حامدي زاده جليلي
    en: Diwan Hamidi Zadah Jalili
    translit: Dīwān Ḥāmidī Zādah Jalīlī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: celili-hamidizade
      for:
        - name
        - author
  review:
    status: model-labelled

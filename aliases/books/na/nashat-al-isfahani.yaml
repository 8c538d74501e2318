- id: diwan-nashat-al-isfahani
  name:
    ar: ديوان نشاط الأصفهاني
    en: Diwan Nashat al-Isfahani
    translit: Dīwān Nashāṭ al-Iṣfahānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_22084
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-jalal-asir-al-isfahani
  name:
    ar: ديوان جلال أسير الأصفهاني
    en: Diwan Jalal Asir al-Isfahani
    translit: Dīwān Jalāl Asīr al-Iṣfahānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_7347
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

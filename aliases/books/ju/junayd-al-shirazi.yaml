- id: diwan-junayd-al-shirazi
  name:
    ar: ديوان جنيد الشيرازي
    en: Diwan Junayd al-Shirazi
    translit: Dīwān Junayd al-Shīrāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cuneyd-i-sirazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shadd-al-izar
  name:
    ar: شد الإزار
    en: Shadd al-Izar
    translit: Shadd al-izār
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: cuneyd-i-sirazi
      for:
        - name
        - author
  review:
    status: model-labelled

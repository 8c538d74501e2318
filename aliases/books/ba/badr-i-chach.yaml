- id: diwan-badr-i-chach
  name:
    ar: ديوان بدر چاچ
    en: Diwan Badr-i Chach
    translit: Dīwān Badr-i Chāch
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20635
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

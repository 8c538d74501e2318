- id: diwan-abi-al-hasan-jilvah
  name:
    ar: ديوان أبي الحسن جلوه
    en: Diwan Abi al-Hasan Jilvah
    translit: Dīwān Abī al-Ḥasan Jilvah
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ebul-hasan-cilve
      for:
        - name
        - author
  review:
    status: model-labelled

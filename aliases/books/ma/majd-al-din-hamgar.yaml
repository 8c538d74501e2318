- id: diwan-majd-al-din-hamgar
  name:
    ar: ديوان مجد الدين همگر
    en: Diwan Majd al-Din Hamgar
    translit: Dīwān Majd al-Dīn Hamgar
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_3433
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

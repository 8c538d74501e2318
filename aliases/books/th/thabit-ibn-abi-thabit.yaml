- id: al-farq-li-ibn-abi-thabit
  name:
    ar: الفرق
    en: al-Farq
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7055
      editor: حاتم الضامن
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1408/1988
  sources:
    - work: hadiyya
      at: 1/249
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "76"
      for:
        - name
        - author
  review:
    status: model-labelled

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

- id: khalq-al-insan-thabit-ibn-abi-thabit
  name:
    ar: خلق الإنسان لثابت بن أبي ثابت
    en: Khalq al-Insan li-Thabit ibn Abi Thabit
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/249
      for:
        - name
        - author
    - work: tdv
      at: sabit-b-ebu-sabit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-faras-thabit-ibn-abi-thabit
  name:
    ar: خلق الفرس لثابت بن أبي ثابت
    en: Khalq al-Faras li-Thabit ibn Abi Thabit
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/249
      for:
        - name
        - author
    - work: tdv
      at: sabit-b-ebu-sabit
      for:
        - name
        - author
  review:
    status: model-labelled

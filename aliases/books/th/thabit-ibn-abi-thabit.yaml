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
  review:
    status: model-labelled

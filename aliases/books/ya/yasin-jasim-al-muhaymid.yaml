- id: al-irab-al-muhit-min-tafsir-al-bahr-al-muhit
  name:
    ar: الإعراب المحيط من تفسير البحر المحيط
    en: al-I'rab al-Muhit min Tafsir al-Bahr al-Muhit
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2505
  relations:
    selection-from:
      - al-bahr-al-muhit-abu-hayyan
  review:
    status: model-labelled

- id: talhin-al-nahwiyyin-li-al-qurra
  name:
    ar: تلحين النحويين للقراء
    en: Talhin al-Nahwiyyin li-l-Qurra
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 1548
      publisher: مؤسسة الريان
      year: 1426
  review:
    status: model-labelled

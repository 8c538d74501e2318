- id: al-qawl-al-asdaq
  name:
    ar: القول الأصدق في بيان ما خالف فيه الأصبهاني الأزرق
    en: al-Qawl al-Asdaq
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 21530
      publisher: المكتبة الأزهرية للتراث
      year: 1419/1999
  review:
    status: model-labelled

- id: fath-al-karim-al-mannan
  name:
    ar: فتح الكريم المنان في آداب حملة القرآن
    en: Fath al-Karim al-Mannan
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 211
  review:
    status: model-labelled

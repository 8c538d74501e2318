- id: al-bayan-fi-madakhil-al-shaytan
  name:
    ar: البيان في مداخل الشيطان
    en: al-Bayan fi Madakhil al-Shaytan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 35115
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1406/1986
  review:
    status: model-labelled

- id: ahkam-al-ghasb-fi-al-fiqh-al-islami
  name:
    ar: أحكام الغصب في الفقه الإسلامي
    en: Ahkam al-Ghasb fi al-Fiqh al-Islami
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 675
      publisher: مؤسسة الأعلمي للمطبوعات
      place: بيروت
      year: 1395/1975
  review:
    status: model-labelled

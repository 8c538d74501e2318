- id: al-amthila-al-tasrifiyya
  name:
    ar: الأمثلة التصريفية
    en: al-Amthila al-Tasrifiyya
  genres:
    - grammar
  prominence: 3
  review:
    status: model-labelled

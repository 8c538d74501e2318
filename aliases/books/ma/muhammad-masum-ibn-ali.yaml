- id: al-amthila-al-tasrifiyya
  name:
    ar: الأمثلة التصريفية
    en: al-Amthila al-Tasrifiyya
    translit: al-Amthilah al-taṣrīfīyah
  genres:
    - grammar
  prominence: 3
  review:
    status: model-labelled

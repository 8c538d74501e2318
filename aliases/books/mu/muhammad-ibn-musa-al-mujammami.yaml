- id: al-tansir-abra-al-khadamat-al-tafauliyya
  name:
    ar: التنصير عبر الخدمات التفاعلية لشبكة المعلومات العالمية
    en: al-Tansir abra al-Khadamat al-Tafa'uliyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96160
      year: 1433
  review:
    status: model-labelled

- id: al-dawa-al-fardiyya
  name:
    ar: الدعوة الفردية وأهميتها في تربية الأجيال
    en: al-Da'wa al-Fardiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1876
  review:
    status: model-labelled

- id: al-dawa-al-fardiyya
  name:
    ar: الدعوة الفردية وأهميتها في تربية الأجيال
    en: al-Da'wa-l-Fardiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1876
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

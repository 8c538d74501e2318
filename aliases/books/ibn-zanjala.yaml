- id: hujjat-al-qiraat
  name:
    ar: حجة القراءات
    en: Hujjat al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 5531
  review:
    status: model-labelled

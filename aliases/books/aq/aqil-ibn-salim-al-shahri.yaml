- id: salat-al-istikhara
  name:
    ar: صلاة الاستخارة مسائل فقهية وفوائد تربوية
    en: Salat al-Istikhara
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 13555
  review:
    status: model-labelled

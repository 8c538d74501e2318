- id: salat-al-istikhara
  name:
    ar: صلاة الاستخارة مسائل فقهية وفوائد تربوية
    en: Salat al-Istikhara
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 13555
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1431/2010
  review:
    status: model-labelled

- id: alam-al-sira-al-nabawiyya-fi-al-qarn-al-thani
  name:
    ar: أعلام السيرة النبوية في القرن الثاني للهجرة
    en: A'lam al-Sira al-Nabawiyya fi al-Qarn al-Thani
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7512
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

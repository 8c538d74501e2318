- id: qissat-al-adab-fi-al-hijaz
  name:
    ar: قصة الأدب في الحجاز
    en: Qissat al-Adab fi al-Hijaz
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 7454
  review:
    status: model-labelled

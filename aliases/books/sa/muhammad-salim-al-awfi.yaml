- id: tatawwur-kitabat-al-mushaf-al-sharif
  name:
    ar: تطور كتابة المصحف الشريف وطباعته
    en: Tatawwur Kitabat al-Mushaf al-Sharif
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 5465
  review:
    status: model-labelled

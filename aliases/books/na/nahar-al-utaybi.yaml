- id: athar-al-shakk-wa-al-waswas
  name:
    ar: أثر الشك والوسواس في وجود الله على عقيدة المسلم
    en: Athar al-Shakk wa-l-Waswas
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1136
  review:
    status: model-labelled

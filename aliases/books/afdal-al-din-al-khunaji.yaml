- id: al-jumal-fi-al-mantiq
  name:
    ar: الجمل في المنطق
    en: al-Jumal fi al-Mantiq
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 719
  review:
    status: model-labelled

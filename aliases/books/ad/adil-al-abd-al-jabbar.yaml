- id: al-blututh-adil-al-abd-al-jabbar
  name:
    ar: البلوتوث
    en: al-Blututh
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 899
  review:
    status: model-labelled

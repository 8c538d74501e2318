- id: al-taqfiya-fi-al-lugha
  name:
    ar: التقفية في اللغة
    en: al-Taqfiya fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 14041
  ids:
    openiti: 0284Bandaniji.Taqfiya
  review:
    status: model-labelled

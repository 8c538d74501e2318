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
  sources:
    - work: hadiyya
      at: 2/548
      for:
        - author
    - work: ibn-al-nadim
      at: "90"
      for:
        - author
  review:
    status: model-labelled

- id: dirasat-lughawiyya-fi-ummahat-kutub-al-lugha
  name:
    ar: دراسات لغوية في أمهات كتب اللغة
    en: Dirasat Lughawiyya fi Ummahat Kutub al-Lugha
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 11751
  review:
    status: model-labelled

- id: athar-al-tawjih-al-shari-fi-al-dalala-al-lughawiyya
  name:
    ar: أثر التوجيه الشرعي في الدلالة اللغوية لبعض المناهي اللفظية
    en: Athar al-Tawjih al-Shar'i fi al-Dalala al-Lughawiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 1878
  review:
    status: model-labelled

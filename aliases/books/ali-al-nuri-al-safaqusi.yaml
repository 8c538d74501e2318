- id: ghayth-al-naf
  name:
    ar: غيث النفع في القراءات السبع
    en: Ghayth al-Naf
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - غيث النفع
  editions:
    - shamela: 27083
  review:
    status: model-labelled

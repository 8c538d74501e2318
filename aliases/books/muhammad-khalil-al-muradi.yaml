- id: silk-al-durar
  name:
    ar: سلك الدرر في أعيان القرن الثاني عشر
    en: Silk al-Durar
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - سلك الدرر
  editions:
    - shamela: 9607
  review:
    status: model-labelled

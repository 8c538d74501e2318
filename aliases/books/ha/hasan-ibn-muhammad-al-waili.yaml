- id: nuzhat-al-albab-fi-qawl-al-tirmidhi-wa-fi-al-bab
  name:
    ar: نزهة الألباب في قول الترمذي وفي الباب
    en: Nuzhat al-Albab fi Qawl al-Tirmidhi wa-fi al-Bab
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 17355
      publisher: دار ابن الجوزي
      year: 1426
      volumes: 6
  relations:
    study-of:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: al-zahira-al-quraniyya
  name:
    ar: الظاهرة القرآنية
    en: al-Zahira al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    english-title:
      - The Qur'anic Phenomenon
  editions:
    - shamela: 2910
  review:
    status: model-labelled

- id: shurut-al-nahda
  name:
    ar: شروط النهضة
    en: Shurut al-Nahda
  genres:
    - general
  prominence: 3
  aliases:
    english-gloss:
      - The Conditions of the Renaissance
  editions:
    - shamela: 21841
  review:
    status: model-labelled

- id: al-quran-wa-ulum-al-ard
  name:
    ar: القرآن وعلوم الأرض
    en: al-Qur'an wa-Ulum al-Ard
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 23144
      publisher: الزهراء للإعلام العربي
      year: 1414/1994
  review:
    status: model-labelled

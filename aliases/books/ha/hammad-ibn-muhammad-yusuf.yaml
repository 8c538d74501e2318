- id: al-maqasid-al-quraniyya-fi-surat-qaf
  name:
    ar: المقاصد القرآنية في سورة ق
    en: al-Maqasid al-Qur'aniyya fi Surat Qaf
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 255
  disagreements:
    - about: transliteration
      reason: Qaf is the name of the letter that titles the sura.
  review:
    status: model-labelled

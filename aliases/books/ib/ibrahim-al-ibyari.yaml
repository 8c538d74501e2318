- id: al-mawsua-al-quraniyya
  name:
    ar: الموسوعة القرآنية
    en: al-Mawsu'a al-Qur'aniyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 23610
      publisher: مؤسسة سجل العرب
      year: 1405
  review:
    status: model-labelled

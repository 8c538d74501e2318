- id: al-mawsua-al-quraniyya-khasais-al-suwar
  name:
    ar: الموسوعة القرآنية خصائص السور
    en: al-Mawsu'a al-Qur'aniyya Khasa'is al-Suwar
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 21769
      editor: عبد العزيز بن عثمان التويجزي
      publisher: دار التقريب بين المذاهب الإسلامية
      place: بيروت
      year: 1420
  review:
    status: model-labelled

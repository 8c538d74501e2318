- id: al-riwayat-al-tafsiriyya-fi-fath-al-bari
  name:
    ar: الروايات التفسيرية في فتح الباري
    en: al-Riwayat al-Tafsiriyya fi Fath al-Bari
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 7447
  relations:
    study-of:
      - fath-al-bari
  review:
    status: model-labelled

- id: al-riwayat-al-tafsiriyya-fi-fath-al-bari
  name:
    ar: الروايات التفسيرية في فتح الباري
    en: al-Riwayat al-Tafsiriyya fi Fath al-Bari
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 7447
      publisher: وقف السلام الخيري
      year: 1426/2006
      volumes: 3
  relations:
    study-of:
      - fath-al-bari
  review:
    status: model-labelled

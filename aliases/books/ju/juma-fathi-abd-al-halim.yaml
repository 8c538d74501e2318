- id: riwayat-al-jami-al-sahih-wa-nusakhuhu
  name:
    ar: روايات الجامع الصحيح ونسخه
    en: Riwayat al-Jami al-Sahih wa-Nusakhuhu
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 17062
      editor: أحمد معبد عبد الكريم
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      volumes: 2
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-raf-wa-al-takmil
  name:
    ar: الرفع والتكميل في الجرح والتعديل
    en: al-Raf' wa al-Takmil
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الرفع والتكميل
  editions:
    - shamela: 5973
  review:
    status: model-labelled

- id: al-taliq-al-mumajjad
  name:
    ar: التعليق الممجد على موطأ محمد
    en: al-Ta'liq al-Mumajjad
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - التعليق الممجد
  editions:
    - shamela: 9804
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: al-fawaid-al-bahiyya
  name:
    ar: الفوائد البهية في تراجم الحنفية
    en: al-Fawa'id al-Bahiyya
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الفوائد البهية
  editions:
    - shamela: 132617
  review:
    status: model-labelled

- id: al-athar-al-marfua
  name:
    ar: الآثار المرفوعة في الأخبار الموضوعة
    en: al-Athar al-Marfu'a
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الآثار المرفوعة
  editions:
    - shamela: 6053
  review:
    status: model-labelled

- id: fath-al-mulhim
  name:
    ar: فتح الملهم بشرح صحيح مسلم
    en: Fath al-Mulhim
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - فتح الملهم
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: tafsir-uthmani
  name:
    ar: تفسير عثماني
    en: Tafsir Uthmani
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - Tafsir-e-Usmani
  review:
    status: model-labelled

- id: fath-al-mulhim
  name:
    ar: فتح الملهم بشرح صحيح مسلم
    en: Fath al-Mulhim
    translit: Fatḥ al-Mulhim bi-sharḥ Ṣaḥīḥ Muslim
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
    translit: Tafsīr-i ʻUthmānī
  language: ur
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - Tafsir-e-Usmani
  review:
    status: model-labelled

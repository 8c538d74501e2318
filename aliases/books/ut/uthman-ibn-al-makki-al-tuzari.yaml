- id: tawdih-al-ahkam-sharh-tuhfat-al-hukkam
  name:
    ar: توضيح الأحكام شرح تحفة الحكام
    en: Tawdih al-Ahkam Sharh Tuhfat al-Hukkam
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 133369
      publisher: المطبعة التونسية
      year: 1339
      volumes: 4
  relations:
    commentary-on:
      - tuhfat-al-hukkam
  review:
    status: model-labelled

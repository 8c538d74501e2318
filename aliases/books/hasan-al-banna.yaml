- id: majmuat-rasail-al-banna
  name:
    ar: مجموعة رسائل حسن البنا
    en: Majmu'at Rasa'il Hasan al-Banna
  genres:
    - general
  prominence: 3
  aliases:
    popular-name:
      - رسائل حسن البنا
      - مجموعة رسائل الإمام الشهيد
  review:
    status: model-labelled

- id: al-mathurat
  name:
    ar: المأثورات
    en: al-Ma'thurat
  genres:
    - piety
  prominence: 3
  review:
    status: model-labelled

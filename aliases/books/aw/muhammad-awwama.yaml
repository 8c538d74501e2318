- id: athar-al-hadith-al-sharif
  name:
    ar: أثر الحديث الشريف في اختلاف الأئمة الفقهاء
    en: Athar al-Hadith al-Sharif
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - أثر الحديث الشريف
  review:
    status: model-labelled

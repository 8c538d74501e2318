- id: futya-wa-jawabuha-fi-dhikr-al-itiqad
  name:
    ar: فتيا وجوابها في ذكر الاعتقاد
    en: Futya wa-Jawabuha fi Dhikr al-I'tiqad
  genres:
    - creed
  prominence: 1
  aliases:
    full-title:
      - فتيا وجوابها في ذكر الاعتقاد وذم الاختلاف
  editions:
    - shamela: 6429
      editor: عبد الله بن يوسف الجديع
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  review:
    status: model-labelled

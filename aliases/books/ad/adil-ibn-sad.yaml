- id: al-jami-li-ahkam-al-salat-adil-ibn-sad
  name:
    ar: الجامع لأحكام الصلاة
    en: al-Jami li-Ahkam al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37547
      editor: أبو عبد الرحمن عادل بن سعد
      publisher: الكتاب العالمي للنشر
      place: بيروت
      year: 1427/2006
  review:
    status: model-labelled

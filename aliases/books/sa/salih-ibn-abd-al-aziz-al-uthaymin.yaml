- id: tashil-al-sabila
  name:
    ar: تسهيل السابلة لمريد معرفة الحنابلة
    en: Tashil al-Sabila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 132527
      editor: بكر بن عبد الله أبو زيد
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1422/2001
      volumes: 4
  review:
    status: model-labelled

- id: al-mushtarak-al-lafzi-fi-al-haql-al-qurani
  name:
    ar: المشترك اللفظي في الحقل القرآني
    en: al-Mushtarak al-Lafzi fi al-Haql al-Qur'ani
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38049
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1417
  review:
    status: model-labelled

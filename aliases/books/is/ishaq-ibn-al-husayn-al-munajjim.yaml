- id: akam-al-marjan-fi-dhikr-al-madain
  name:
    ar: آكام المرجان في ذكر المدائن المشهورة في كل مكان
    en: Akam al-Marjan fi Dhikr al-Mada'in
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 11568
      publisher: عالم الكتب
      place: بيروت
      year: 1408
      volumes: 1
  review:
    status: model-labelled

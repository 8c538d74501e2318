- id: diya-al-salik
  name:
    ar: ضياء السالك إلى أوضح المسالك
    en: Diya al-Salik
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 12037
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1420/1999
      volumes: 4
  relations:
    commentary-on:
      - awdah-al-masalik
  review:
    status: model-labelled

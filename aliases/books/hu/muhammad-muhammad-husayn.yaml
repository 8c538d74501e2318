- id: husununa-muhaddada-min-dakhiliha
  name:
    ar: حصوننا مهددة من داخلها
    en: Husununa Muhaddada min Dakhiliha
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 121375
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1404/1983
  review:
    status: model-labelled

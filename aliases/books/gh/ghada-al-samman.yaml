- id: kawabis-bayrut
  name:
    ar: كوابيس بيروت
    en: Kawabis Bayrut
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Beirut Nightmares
  review:
    status: model-labelled

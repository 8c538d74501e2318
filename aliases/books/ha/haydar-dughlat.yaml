- id: tarikh-i-rashidi
  name:
    ar: تاريخ رشيدي
    en: Tarikh-i Rashidi
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - A History of the Moghuls of Central Asia
  review:
    status: model-labelled

- id: tarikh-ibn-ghannam
  name:
    ar: روضة الأفكار والأفهام
    en: Rawdat al-Afkar wa al-Afham
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تاريخ ابن غنام
      - تاريخ نجد
  review:
    status: model-labelled

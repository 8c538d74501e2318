- id: jamharat-khutab-al-arab
  name:
    ar: جمهرة خطب العرب في عصور العربية الزاهرة
    en: Jamharat Khutab al-Arab
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - جمهرة خطب العرب
  editions:
    - shamela: 12005
      publisher: المكتبة العلمية
      place: بيروت
      volumes: 3
  review:
    status: model-labelled

- id: jamharat-rasail-al-arab
  name:
    ar: جمهرة رسائل العرب في عصور العربية
    en: Jamharat Rasa'il al-Arab
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - جمهرة رسائل العرب
  editions:
    - shamela: 13658
  review:
    status: model-labelled

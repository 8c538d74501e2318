- id: rihla-jabaliyya-rihla-saba
  name:
    ar: رحلة جبلية رحلة صعبة
    en: Rihla Jabaliyya Rihla Sa'ba
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - A Mountainous Journey
  review:
    status: model-labelled

- id: wahdi-maa-al-ayyam
  name:
    ar: وحدي مع الأيام
    en: Wahdi ma'a al-Ayyam
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: jawahir-al-kalam
  name:
    ar: جواهر الكلام في شرح شرائع الإسلام
    en: Jawahir al-Kalam
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - جواهر الكلام
  relations:
    commentary-on:
      - sharai-al-islam
  review:
    status: model-labelled

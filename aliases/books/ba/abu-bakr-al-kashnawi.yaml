- id: ashal-al-madarik
  name:
    ar: أسهل المدارك شرح إرشاد السالك
    en: Ashal al-Madarik
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - أسهل المدارك
  editions:
    - shamela: 17682
      publisher: دار الفكر
      place: بيروت
      volumes: 3
  relations:
    commentary-on:
      - irshad-al-salik-ibn-askar
  review:
    status: model-labelled

- id: madarik-al-ahkam
  name:
    ar: مدارك الأحكام
    en: Madarik al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - sharai-al-islam
  review:
    status: model-labelled

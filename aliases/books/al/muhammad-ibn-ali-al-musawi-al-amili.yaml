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
  sources:
    - work: hadiyya
      at: 2/264
      for:
        - name
        - author
  review:
    status: model-labelled

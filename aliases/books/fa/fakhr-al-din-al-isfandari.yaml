- id: al-muqtabas-fi-tawdih-ma-iltabas
  name:
    ar: المقتبس في توضيح ما التبس
    en: al-Muqtabas fi Tawdih Ma Iltabas
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-mufassal
  sources:
    - work: kahhala
      at: 7/158
      for:
        - name
        - author
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
  review:
    status: model-labelled

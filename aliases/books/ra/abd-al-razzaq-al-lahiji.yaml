- id: shawariq-al-ilham
  name:
    ar: شوارق الإلهام
    en: Shawariq al-Ilham
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - tajrid-al-itiqad
  review:
    status: model-labelled

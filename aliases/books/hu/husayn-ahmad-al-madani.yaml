- id: naqsh-i-hayat
  name:
    ar: نقش حيات
    en: Naqsh-i Hayat
  language: ur
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

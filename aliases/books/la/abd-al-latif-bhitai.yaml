- id: shah-jo-risalo
  name:
    ar: شاه جو رسالو
    en: Shah jo Risalo
  language: sd
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled

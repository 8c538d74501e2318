- id: khayriyyat-nabi
  name:
    ar: خيرية نابي
    en: Khayriyyat Nabi
  language: ota
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

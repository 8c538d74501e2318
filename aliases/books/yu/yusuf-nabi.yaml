- id: khayriyyat-nabi
  name:
    ar: خيرية نابي
    en: Khayriyyat Nabi
  language: tr
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

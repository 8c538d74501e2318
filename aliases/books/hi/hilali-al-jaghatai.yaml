- id: shah-wa-darwish
  name:
    ar: شاه ودرويش
    en: Shah wa-Darwish
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

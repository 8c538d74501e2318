- id: naqsh-i-faryadi
  name:
    ar: نقش فريادي
    en: Naqsh-i Faryadi
  language: ur
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

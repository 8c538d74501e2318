- id: al-mulakhkhas-fi-al-haya
  name:
    ar: الملخص في الهيئة
    en: al-Mulakhkhas fi al-Hay'a
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

- id: qanuncha-mahmud-al-jaghmini
  name:
    ar: قانونجه
    en: Qanuncha
  genres:
    - medicine
  prominence: 2
  relations:
    abridgement-of:
      - al-qanun-fi-al-tibb
  review:
    status: model-labelled

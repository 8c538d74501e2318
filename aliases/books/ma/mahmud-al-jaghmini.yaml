- id: al-mulakhkhas-fi-al-haya
  name:
    ar: الملخص في الهيئة
    en: al-Mulakhkhas fi al-Hay'a
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 12/198
      for:
        - name
        - author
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
  sources:
    - work: kashf
      at: 2/1312
      for:
        - name
        - author
  review:
    status: model-labelled

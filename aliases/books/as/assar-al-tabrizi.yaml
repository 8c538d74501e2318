- id: mihr-wa-mushtari
  name:
    ar: مهر ومشتري
    en: Mihr wa-Mushtari
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1914
      for:
        - name
        - author
    - work: fihrist
      at: work_590
      for:
        - name
        - author
  review:
    status: model-labelled

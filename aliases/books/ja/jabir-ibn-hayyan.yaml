- id: kitab-al-sabin
  name:
    ar: كتاب السبعين
    en: Kitab al-Sab'in
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Seventy
  note: Part of the alchemical corpus that bears Jabir's name.
  sources:
    - work: kashf
      at: 2/1424
      for:
        - name
        - author
  review:
    status: model-labelled

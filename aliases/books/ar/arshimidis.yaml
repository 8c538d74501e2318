- id: al-kura-wa-al-ustuwana
  name:
    ar: الكرة والأسطوانة
    en: al-Kura wa-l-Ustuwana
  language: grc
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - On the Sphere and Cylinder
  sources:
    - work: kashf
      at: 2/1452
      for:
        - name
        - author
  review:
    status: model-labelled

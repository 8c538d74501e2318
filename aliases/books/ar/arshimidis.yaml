- id: al-kura-wa-al-ustuwana
  name:
    ar: الكرة والأسطوانة
    en: al-Kura wa-al-Ustuwana
  language: el
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - On the Sphere and Cylinder
  review:
    status: model-labelled

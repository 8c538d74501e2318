- id: al-manazir
  name:
    ar: كتاب المناظر
    en: Kitab al-Manazir
  genres:
    - exact-sciences
  prominence: 4
  aliases:
    english-title:
      - The Optics of Ibn al-Haytham
    english-gloss:
      - Book of Optics
  review:
    status: model-labelled

- id: al-shukuk-ala-batlamyus
  name:
    ar: الشكوك على بطلميوس
    en: al-Shukuk ala Batlamyus
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Doubts Concerning Ptolemy
  review:
    status: model-labelled

- id: al-manazir
  name:
    ar: كتاب المناظر
    en: Kitab al-Manazir
    translit: Kitāb al-Manāẓir
  genres:
    - exact-sciences
  prominence: 4
  aliases:
    english-title:
      - The Optics of Ibn al-Haytham
    english-gloss:
      - Book of Optics
      - De Aspectibus
      - Opticae Thesaurus
  ids:
    openiti: 0430IbnHaytham.Manazir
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

- id: maqala-fi-hayat-al-alam
  name:
    ar: مقالة في هيئة العالم
    en: Maqala fi Hay'at al-Alam
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - On the Configuration of the World
  review:
    status: model-labelled

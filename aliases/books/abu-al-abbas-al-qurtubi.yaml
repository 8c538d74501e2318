- id: al-mufhim
  name:
    ar: المفهم لما أشكل من تلخيص كتاب مسلم
    en: al-Mufhim
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - المفهم
  editions:
    - shamela: 132524
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

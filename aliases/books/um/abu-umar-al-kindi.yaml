- id: al-wulat-wa-al-qudat
  name:
    ar: كتاب الولاة وكتاب القضاة
    en: Kitab al-Wulat wa Kitab al-Qudat
  genres:
    - history
    - biography
  prominence: 2
  aliases:
    short-title:
      - الولاة والقضاة
    popular-name:
      - ولاة مصر
    english-gloss:
      - The Governors and Judges of Egypt
  editions:
    - shamela: 915
      editor: رفن كست
      canonical: true
      reason: Guest's edition, whose pages are usually cited.
    - shamela: 12831
      publisher: العلمية
  ids:
    openiti: 0350MuhammadKindi.WulatMisr
  review:
    status: model-labelled

- id: maghazi-al-waqidi
  name:
    ar: مغازي الواقدي
    en: Maghazi al-Waqidi
  genres:
    - sira
  prominence: 4
  aliases:
    short-title:
      - المغازي
    english-gloss:
      - The Book of Campaigns
  editions:
    - shamela: 23680
  review:
    status: model-labelled

- id: futuh-al-sham
  name:
    ar: فتوح الشام
    en: Futuh al-Sham
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The Islamic Conquest of Syria
  editions:
    - shamela: 12045
  note: A later work that circulates under al-Waqidi's name.
  review:
    status: model-labelled

- id: al-ridda-al-waqidi
  name:
    ar: كتاب الردة
    en: Kitab al-Ridda
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12222
  review:
    status: model-labelled

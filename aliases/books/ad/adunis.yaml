- id: al-thabit-wa-al-mutahawwil
  name:
    ar: الثابت والمتحول
    en: al-Thabit wa-l-Mutahawwil
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Static and the Dynamic
  review:
    status: model-labelled

- id: aghani-mihyar-al-dimashqi
  name:
    ar: أغاني مهيار الدمشقي
    en: Aghani Mihyar al-Dimashqi
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Songs of Mihyar the Damascene
  review:
    status: model-labelled

- id: bint-qustantin
  name:
    ar: بنت قسطنطين
    en: Bint Qustantin
    translit: Bint Qusṭanṭīn
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1383MuhammadSacidCaryan.BintQustantin
  sources:
    - work: openiti
      at: 1383MuhammadSacidCaryan.BintQustantin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ala-bab-zuwayla
  name:
    ar: على باب زويلة
    en: Ala Bab Zuwayla
    translit: ʻAlá Bāb Zuwaylah
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1383MuhammadSacidCaryan.CalaBabZuwayla
  sources:
    - work: openiti
      at: 1383MuhammadSacidCaryan.CalaBabZuwayla
      for:
        - name
        - author
  review:
    status: model-labelled

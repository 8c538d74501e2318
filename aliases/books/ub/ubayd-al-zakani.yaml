- id: mush-wa-gurba
  name:
    ar: موش وكربه
    en: Mush wa-Gurba
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: akhlaq-al-ashraf
  name:
    ar: أخلاق الأشراف
    en: Akhlaq al-Ashraf
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Ethics of the Aristocrats
  review:
    status: model-labelled

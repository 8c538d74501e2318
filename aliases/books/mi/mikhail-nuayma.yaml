- id: al-ghirbal-mikhail-nuayma
  name:
    ar: الغربال
    en: al-Ghirbal
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Sieve
  review:
    status: model-labelled

- id: kitab-mirdad
  name:
    ar: كتاب مرداد
    en: Kitab Mirdad
  language: en
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Book of Mirdad
  review:
    status: model-labelled

- id: al-asas-fi-al-tafsir
  name:
    ar: الأساس في التفسير
    en: al-Asas fi al-Tafsir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 18162
      publisher: دار السلام
      place: القاهرة
      year: 1405/1985
      volumes: 11
  review:
    status: model-labelled

- id: al-asas-fi-al-sunna-wa-fiqhiha
  name:
    ar: الأساس في السنة وفقهها
    en: al-Asas fi al-Sunna wa-Fiqhiha
  genres:
    - hadith-collections
    - sira
  prominence: 2
  editions:
    - shamela: 18332
      publisher: دار السلام
      place: القاهرة
      year: 1416/1995
      volumes: 4
      canonical: true
      reason: The first of the three parts that Shamela lists separately.
    - shamela: 18338
      publisher: دار السلام
      year: 1412/1992
      volumes: 3
      supplement: true
    - shamela: 18339
      publisher: دار السلام
      year: 1414/1994
      volumes: 7
      supplement: true
  review:
    status: model-labelled

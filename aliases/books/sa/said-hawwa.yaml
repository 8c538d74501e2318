- id: al-asas-fi-al-tafsir
  name:
    ar: الأساس في التفسير
    en: al-Asas fi al-Tafsir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 18162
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
      canonical: true
      reason: The first of the three parts that Shamela lists separately.
    - shamela: 18338
      supplement: true
    - shamela: 18339
      supplement: true
  review:
    status: model-labelled

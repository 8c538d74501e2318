- id: al-ahadith-al-mukhtara
  name:
    ar: الأحاديث المختارة
    en: al-Ahadith al-Mukhtara
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - المختارة
  editions:
    - shamela: 10480
  review:
    status: model-labelled

- id: fadail-al-amal-al-maqdisi
  name:
    ar: فضائل الأعمال
    en: Fada'il al-A'mal
  genres:
    - hadith-collections
    - piety
  prominence: 2
  editions:
    - shamela: 4425
  review:
    status: model-labelled

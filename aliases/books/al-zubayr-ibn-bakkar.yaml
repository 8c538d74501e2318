- id: jamharat-nasab-quraysh
  name:
    ar: جمهرة نسب قريش وأخبارها
    en: Jamharat Nasab Quraysh wa Akhbariha
  genres:
    - genealogy
  prominence: 2
  aliases:
    short-title:
      - جمهرة نسب قريش
  editions:
    - shamela: 26525
  review:
    status: model-labelled

- id: al-akhbar-al-muwaffaqiyyat
  name:
    ar: الأخبار الموفقيات
    en: al-Akhbar al-Muwaffaqiyyat
  genres:
    - history
    - literature
  prominence: 2
  aliases:
    short-title:
      - الموفقيات
  editions:
    - shamela: 28453
  review:
    status: model-labelled

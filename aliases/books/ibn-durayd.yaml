- id: jamharat-al-lugha
  name:
    ar: جمهرة اللغة
    en: Jamharat al-Lugha
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - الجمهرة
  editions:
    - shamela: 7032
  review:
    status: model-labelled

- id: al-ishtiqaq-ibn-durayd
  name:
    ar: الاشتقاق
    en: al-Ishtiqaq
  genres:
    - philology
    - genealogy
  prominence: 2
  editions:
    - shamela: 9211
  review:
    status: model-labelled

- id: maqsurat-ibn-durayd
  name:
    ar: مقصورة ابن دريد
    en: Maqsurat Ibn Durayd
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - المقصورة الدريدية
  review:
    status: model-labelled

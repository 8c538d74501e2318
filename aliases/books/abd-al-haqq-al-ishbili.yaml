- id: al-ahkam-al-wusta
  name:
    ar: الأحكام الوسطى
    en: al-Ahkam al-Wusta
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 17903
  review:
    status: model-labelled

- id: al-ahkam-al-kubra-al-ishbili
  name:
    ar: الأحكام الكبرى
    en: al-Ahkam al-Kubra
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 4289
  review:
    status: model-labelled

- id: al-jam-bayn-al-sahihayn-al-ishbili
  name:
    ar: الجمع بين الصحيحين
    en: al-Jam bayn al-Sahihayn
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 20638
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  review:
    status: model-labelled

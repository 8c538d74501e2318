- id: al-durr-al-thamin-fi-asma-al-musannifin
  name:
    ar: الدر الثمين في أسماء المصنفين
    en: al-Durr al-Thamin fi Asma al-Musannifin
  genres:
    - biography
    - bibliography
  prominence: 2
  editions:
    - shamela: 14483
  ids:
    openiti: 0674IbnSaci.DurrThamin
  review:
    status: model-labelled

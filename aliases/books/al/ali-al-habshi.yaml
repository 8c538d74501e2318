- id: simt-al-durar
  name:
    ar: سمط الدرر
    en: Simt al-Durar
    translit: Simṭ al-durar
  genres:
    - sira
  prominence: 3
  aliases:
    popular-name:
      - مولد الحبشي
      - مولد سمط الدرر
  translations:
    - language: id
      title: Maulid Simtudduror
  review:
    status: model-labelled

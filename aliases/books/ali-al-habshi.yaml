- id: simt-al-durar
  name:
    ar: سمط الدرر
    en: Simt al-Durar
  genres:
    - sira
  prominence: 3
  aliases:
    popular-name:
      - مولد الحبشي
      - مولد سمط الدرر
  review:
    status: model-labelled

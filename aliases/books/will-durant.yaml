- id: qissat-al-hadara
  name:
    ar: قصة الحضارة
    en: Qissat al-Hadara
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The Story of Civilization
  editions:
    - shamela: 35104
  note: The Arabic translation of an English work, partly written with Ariel Durant.
  review:
    status: model-labelled

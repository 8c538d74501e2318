- id: durar-min-tafsir-al-qurtubi
  name:
    ar: درر من تفسير القرطبي
    en: Durar min Tafsir al-Qurtubi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1234
  relations:
    selection-from:
      - tafsir-al-qurtubi
  review:
    status: model-labelled

- id: rawd-al-akhyar
  name:
    ar: روض الأخيار المنتخب من ربيع الأبرار
    en: Rawd al-Akhyar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10512
      publisher: دار القلم العربي
  relations:
    selection-from:
      - rabi-al-abrar
  ids:
    openiti: 0940IbnQasimMuhyiDinAmasi.RawdAkhyar
  review:
    status: model-labelled

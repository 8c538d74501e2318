- id: tafsir-al-tustari
  name:
    ar: تفسير التستري
    en: Tafsir al-Tustari
  genres:
    - tafsir
    - sufism
  prominence: 3
  editions:
    - shamela: 23600
  review:
    status: model-labelled

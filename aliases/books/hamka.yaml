- id: tafsir-al-azhar
  name:
    ar: تفسير الأزهر
    en: Tafsir al-Azhar
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled

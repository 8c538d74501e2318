- id: tafsir-al-azhar
  name:
    ar: تفسير الأزهر
    en: Tafsir al-Azhar
    translit: Tafsīr al-Azhar
  language: id
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled

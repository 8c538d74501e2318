- id: tafsir-al-tustari
  name:
    ar: تفسير التستري
    en: Tafsir al-Tustari
    translit: Tafsīr al-Tustarī
  genres:
    - tafsir
    - sufism
  prominence: 3
  editions:
    - shamela: 23600
      editor: محمد باسل عيون السود
      publisher: العلمية
  ids:
    openiti: 0283SahlTustari.Tafsir
  review:
    status: model-labelled

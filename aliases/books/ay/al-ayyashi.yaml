- id: tafsir-al-ayyashi
  name:
    ar: تفسير العياشي
    en: Tafsir al-Ayyashi
    translit: Tafsīr al-ʻAyyāshī
  genres:
    - tafsir
  prominence: 3
  ids:
    openiti: 0320IbnMascudCayyashi.Tafsir
  review:
    status: model-labelled

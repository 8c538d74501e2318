- id: barnamaj-al-wadi-ashi
  name:
    ar: برنامج الوادي آشي
    en: Barnamaj al-Wadi Ashi
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10740
      editor: محمد محفوظ
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0749IbnJabirWadiAshi.Barnamaj
  review:
    status: model-labelled

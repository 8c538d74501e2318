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
      year: 1400/1980
      volumes: 1
  ids:
    openiti: 0749IbnJabirWadiAshi.Barnamaj
  sources:
    - work: kahhala
      at: 9/146
      for:
        - author
  review:
    status: model-labelled

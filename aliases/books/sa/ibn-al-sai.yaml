- id: al-durr-al-thamin-fi-asma-al-musannifin
  name:
    ar: الدر الثمين في أسماء المصنفين
    en: al-Durr al-Thamin fi Asma al-Musannifin
  genres:
    - biography
    - bibliography
  prominence: 2
  editions:
    - shamela: 14483
      editor: أحمد شوقي بنبين ومحمد سعيد حنشي
      publisher: دار الغرب الإسلامي
      place: تونس
      year: 1430/2009
  ids:
    openiti: 0674IbnSaci.DurrThamin
  sources:
    - work: openiti
      at: 0674IbnSaci.DurrThamin
      for:
        - author
    - work: shamela
      at: "14483"
      for:
        - name
        - author
  review:
    status: model-labelled

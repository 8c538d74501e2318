- id: fawat-al-wafayat
  name:
    ar: فوات الوفيات
    en: Fawat al-Wafayat
    translit: Fawāt al-Wafayāt
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 1003
      editor: إحسان عباس
      publisher: دار صادر
      place: بيروت
      volumes: 4
  relations:
    continuation-of:
      - wafayat-al-ayan
  ids:
    openiti: 0764IbnShakirKutubi.FawatWafayat
  sources:
    - work: kashf
      at: 2/1292
      for:
        - name
        - author
    - work: kahhala
      at: 10/61
      for:
        - name
        - author
  review:
    status: model-labelled

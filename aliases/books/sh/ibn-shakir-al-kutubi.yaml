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
  relations:
    continuation-of:
      - wafayat-al-ayan
  ids:
    openiti: 0764IbnShakirKutubi.FawatWafayat
  review:
    status: model-labelled

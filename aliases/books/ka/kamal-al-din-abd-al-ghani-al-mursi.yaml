- id: min-qadaya-al-tarbiya-al-diniyya
  name:
    ar: من قضايا التربية الدينية في المجتمع الإسلامي
    en: Min Qadaya al-Tarbiya al-Diniyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11732
      publisher: دار المعرفة الجامعية
      year: 1419/1998
  review:
    status: model-labelled

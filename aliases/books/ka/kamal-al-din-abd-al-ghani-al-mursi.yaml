- id: min-qadaya-al-tarbiya-al-diniyya
  name:
    ar: من قضايا التربية الدينية في المجتمع الإسلامي
    en: Min Qadaya al-Tarbiya al-Diniyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11732
  review:
    status: model-labelled

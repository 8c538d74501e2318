- id: ilm-al-lugha-muqaddima-li-al-qari-al-arabi
  name:
    ar: علم اللغة مقدمة للقارئ العربي
    en: Ilm al-Lugha Muqaddima li-l-Qari al-Arabi
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 10019
      publisher: دار الفكر العربي
      year: 1997 CE
  review:
    status: model-labelled

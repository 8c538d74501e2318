- id: istinbatat-al-shawkani-fi-tafsirihi-fath-al-qadir
  name:
    ar: استنباطات الشوكاني في تفسيره فتح القدير
    en: Istinbatat al-Shawkani fi Tafsirihi Fath al-Qadir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 750
  relations:
    study-of:
      - fath-al-qadir-al-shawkani
  review:
    status: model-labelled

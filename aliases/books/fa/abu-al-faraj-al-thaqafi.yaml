- id: arus-al-ajza
  name:
    ar: عروس الأجزاء
    en: Arus al-Ajza
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26746
      editor: محمد صباح منصور
      publisher: دار البشائر الإسلامية
      year: 1424/2003
  ids:
    openiti: 0562IbnHasanIsbahaniThaqafi.CarusAjza
  sources:
    - work: openiti
      at: 0562IbnHasanIsbahaniThaqafi.CarusAjza
      for:
        - author
    - work: shamela
      at: "26746"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abi-al-faraj-al-thaqafi
  name:
    ar: فوائد أبي الفرج الثقفي
    en: Fawa'id Abi al-Faraj al-Thaqafi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29976
  ids:
    openiti: 0562IbnHasanIsbahaniThaqafi.Fawaid
  sources:
    - work: shamela
      at: "29976"
      for:
        - name
        - author
  review:
    status: model-labelled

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
  ids:
    openiti: 0562IbnHasanIsbahaniThaqafi.CarusAjza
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
  review:
    status: model-labelled

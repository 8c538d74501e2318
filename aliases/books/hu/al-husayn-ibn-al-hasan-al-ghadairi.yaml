- id: juz-al-ghadairi
  name:
    ar: جزء الغضائري
    en: Juz al-Ghada'iri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26395
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2009 CE
  ids:
    openiti: 0414IbnHasanGhadairi.Juz
  sources:
    - work: shamela
      at: "26395"
      for:
        - author
  review:
    status: model-labelled

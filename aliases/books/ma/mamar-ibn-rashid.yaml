- id: jami-mamar
  name:
    ar: جامع معمر بن راشد
    en: Jami Ma'mar ibn Rashid
    translit: Jāmiʻ Maʻmar ibn Rāshid
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - جامع معمر
  editions:
    - shamela: 5610
      editor: حبيب الرحمن الأعظمي
      publisher: المجلس العلمي
      year: 1403/1983
  ids:
    openiti: 0151MacmarIbnRashid.Jamic
  review:
    status: model-labelled

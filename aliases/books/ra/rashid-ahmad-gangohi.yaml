- id: al-kawkab-al-durri-al-kankuhi
  name:
    ar: الكوكب الدري على جامع الترمذي
    en: al-Kawkab al-Durri ala Jami al-Tirmidhi
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 150962
      editor: محمد زكريا بن محمد يحيى الكاندهلوي
      publisher: مطبعة ندوة العلماء
      year: 1395
      volumes: 4
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  ids:
    openiti: 1323RashidAhmadGanguhi.KawkabDurri
  review:
    status: model-labelled

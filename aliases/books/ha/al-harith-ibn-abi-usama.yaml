- id: musnad-al-harith
  name:
    ar: مسند الحارث
    en: Musnad al-Harith
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - بغية الباحث عن زوائد مسند الحارث
      - بغية الباحث
  editions:
    - shamela: 13160
  ids:
    openiti: 0282IbnAbiUsamaTamimi.BughyaBahith
  note: The catalogue's text is al-Haythami's extract of the hadiths that the Six Books lack.
  review:
    status: model-labelled

- id: awali-al-harith
  name:
    ar: عوالي الحارث
    en: Awali al-Harith
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - عوالي الحارث بن أبي أسامة
  editions:
    - shamela: 9808
  ids:
    openiti: 0282IbnAbiUsamaTamimi.Cawali
  review:
    status: model-labelled

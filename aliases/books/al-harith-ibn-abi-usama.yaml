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
  note: The catalogue's text is al-Haythami's extract of the hadiths that the Six Books lack.
  review:
    status: model-labelled

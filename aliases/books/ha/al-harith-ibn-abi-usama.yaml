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
      editor: حسين أحمد صالح الباكري
      publisher: مركز خدمة السنة والسيرة النبوية
      place: المدينة المنورة
      year: 1413/1992
      volumes: 2
  ids:
    openiti: 0282IbnAbiUsamaTamimi.BughyaBahith
  note: The catalogue's text is al-Haythami's extract of the hadiths that the Six Books lack.
  sources:
    - work: kashf
      at: 2/1678
      for:
        - author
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
      editor: أبو عبد الله عبد العزيز بن عبد الله الهليل
      year: 1411
  ids:
    openiti: 0282IbnAbiUsamaTamimi.Cawali
  sources:
    - work: shamela
      at: "9808"
      for:
        - name
        - author
  review:
    status: model-labelled

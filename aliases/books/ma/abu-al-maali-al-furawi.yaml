- id: subaiyyat-abi-al-maali-al-furawi
  name:
    ar: سباعيات أبي المعالي الفراوي
    en: Suba'iyyat Abi al-Ma'ali al-Furawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9664
      publisher: أضواء السلف
  ids:
    openiti: 0587AbuMacaliFurawi.Subaciyyat
  review:
    status: model-labelled

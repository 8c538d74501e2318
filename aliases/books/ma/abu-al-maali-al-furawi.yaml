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
      editor: يحيي بن عبد الله البكري الشهري
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0587AbuMacaliFurawi.Subaciyyat
  sources:
    - work: shamela
      at: "9664"
      for:
        - author
  review:
    status: model-labelled

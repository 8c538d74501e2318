- id: hadith-abi-al-husayn-ibn-al-ali
  name:
    ar: حديث أبي الحسين بن العالي
    en: Hadith Abi al-Husayn ibn al-Ali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29749
  ids:
    openiti: 0419IbnMuhammadBushanji.Hadith
  sources:
    - work: shamela
      at: "29749"
      for:
        - name
        - author
  review:
    status: model-labelled

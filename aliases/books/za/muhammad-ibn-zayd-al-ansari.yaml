- id: hadith-abi-abd-allah-al-ansari
  name:
    ar: حديث أبي عبد الله الأنصاري
    en: Hadith Abi Abd Allah al-Ansari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29714
  ids:
    openiti: 0377IbnZaydAnsari.Hadith
  sources:
    - work: shamela
      at: "29714"
      for:
        - name
        - author
  review:
    status: model-labelled

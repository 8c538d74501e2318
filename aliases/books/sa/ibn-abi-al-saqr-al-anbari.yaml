- id: mashyakhat-abi-tahir-ibn-abi-al-saqr
  name:
    ar: مشيخة أبي طاهر ابن أبي الصقر
    en: Mashyakhat Abi Tahir Ibn Abi al-Saqr
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5725
      editor: الشريف حاتم بن عارف العولي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0476IbnAbiSaqrAnbari.Mashyakha
  sources:
    - work: openiti
      at: 0476IbnAbiSaqrAnbari.Mashyakha
      for:
        - author
    - work: shamela
      at: "5725"
      for:
        - name
        - author
  review:
    status: model-labelled

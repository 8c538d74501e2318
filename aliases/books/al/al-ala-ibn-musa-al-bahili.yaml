- id: juz-abi-al-jahm
  name:
    ar: جزء أبي الجهم
    en: Juz Abi al-Jahm
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - جزء أبي الجهم العلاء بن موسى الباهلي
  editions:
    - shamela: 9088
      editor: عبد الرحيم بن محمد بن أحمد القشقري
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0228AbuJahmBahili.Juz
  sources:
    - work: shamela
      at: "9088"
      for:
        - name
        - author
  review:
    status: model-labelled

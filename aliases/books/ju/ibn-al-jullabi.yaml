- id: juz-ibn-al-jullabi
  name:
    ar: جزء ابن الجلابي
    en: Juz Ibn al-Jullabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26345
      editor: محمد بن عمر بن عبد الرحمن بن عبد الله العقيل
      publisher: دار ابن حزم
      place: الرياض
      year: 1416/1996
  sources:
    - work: shamela
      at: "26345"
      for:
        - name
        - author
  review:
    status: model-labelled

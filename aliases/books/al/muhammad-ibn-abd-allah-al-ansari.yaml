- id: hadith-muhammad-ibn-abd-allah-al-ansari
  name:
    ar: حديث محمد بن عبد الله الأنصاري
    en: Hadith Muhammad ibn Abd Allah al-Ansari
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - جزء الأنصاري
  editions:
    - shamela: 13110
      editor: مسعد عبد الحميد محمد السعدني
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0215IbnCabdAllahAnsari.HadithAnsari
  sources:
    - work: openiti
      at: 0215IbnCabdAllahAnsari.HadithAnsari
      for:
        - author
    - work: shamela
      at: "13110"
      for:
        - name
        - author
  review:
    status: model-labelled

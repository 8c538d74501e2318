- id: al-dua-muhammad-ibn-fudayl-al-dabbi
  name:
    ar: الدعاء
    en: al-Du'a
  genres:
    - hadith-collections
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 23102
      editor: عبد العزيز بن سليمان بن إبراهيم البعيمي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1999
  ids:
    openiti: 0195IbnFudaylDabbi.Duca
  sources:
    - work: hadiyya
      at: 2/9
      for:
        - name
        - author
    - work: kahhala
      at: 11/130
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "282"
      for:
        - name
        - author
  review:
    status: model-labelled

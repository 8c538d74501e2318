id: yusuf-al-nabhani
name:
  ar: يوسف النبهاني
  en: Yusuf al-Nabhani
  translit: Yūsuf al-Nabhānī
born: 1265
died: 1350
prominence: 3
school: shafii
tradition: sunni
regions:
  - syria
aliases:
  known-as:
    - النبهاني
  full:
    - يوسف بن إسماعيل بن يوسف
  nisba:
    - النبهاني
    - الشافعي
ids:
  shamela: 1398
  wikidata: Q4118171
  viaf: "12718257"
  lc: n80040115
note: Judge in Beirut and devotional author, not Taqi al-Din al-Nabhani.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

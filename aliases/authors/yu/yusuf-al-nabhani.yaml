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
fields:
  - poet
  - sufi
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
  tdv: nebhani-yusuf-b-ismail
note: Judge in Beirut and devotional author, not Taqi al-Din al-Nabhani.
sources:
  - work: kahhala
    at: 13/275
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: nebhani-yusuf-b-ismail
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: al-zamakhshari
name:
  ar: الزمخشري
  en: al-Zamakhshari
  translit: al-Zamakhsharī
born: 467
died: 538
prominence: 4
school: hanafi
tradition: mutazili
regions:
  - central-asia
  - hijaz
aliases:
  full:
    - محمود بن عمر بن محمد
  kunya:
    - أبو القاسم
  laqab:
    - جار الله
  nisba:
    - الزمخشري
    - الخوارزمي
    - المعتزلي
    - الحنفي
  epithet:
    - صاحب الكشاف
ids:
  shamela: 108
  openiti: 0538JarAllahZamakhshari
  wikidata: Q482451
  viaf: "90071384"
  lc: n81048213
  tdv: zemahseri
note: Mu'tazili exegete, grammarian and lexicographer of Khwarazm.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

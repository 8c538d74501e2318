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
theology: mutazili
fields:
  - exegete
  - grammarian
  - philologist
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
  - work: kahhala
    at: 12/186
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/402
    for:
      - name
      - died
    says:
      school: shafii
  - work: tdv
    at: zemahseri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

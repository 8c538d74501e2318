id: ibn-manzur
name:
  ar: ابن منظور
  en: Ibn Manzur
  translit: Ibn Manẓūr
born: 630
died: 711
prominence: 4
fields:
  - philologist
regions:
  - egypt
aliases:
  full:
    - محمد بن مكرم بن علي
  kunya:
    - أبو الفضل
  laqab:
    - جمال الدين
  nisba:
    - الأنصاري
    - الرويفعي
    - الإفريقي
    - المصري
ids:
  shamela: 700
  openiti: 0711IbnManzurIfriqi
  wikidata: Q1397028
  viaf: "2625315"
  tdv: ibn-manzur
note: Chancery official of Cairo, compiler of the dictionary Lisan al-Arab.
sources:
  - work: kahhala
    at: 12/46
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/142
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-manzur
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

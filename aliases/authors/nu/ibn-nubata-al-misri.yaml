id: ibn-nubata-al-misri
name:
  ar: ابن نباتة المصري
  en: Ibn Nubata al-Misri
  translit: Ibn Nubātah al-Miṣrī
born: 686
died: 768
prominence: 3
fields:
  - poet
regions:
  - egypt
  - syria
aliases:
  known-as:
    - ابن نباتة
  full:
    - محمد بن محمد بن محمد بن الحسن
  kunya:
    - أبو بكر
  laqab:
    - جمال الدين
  nisba:
    - المصري
    - الجذامي
    - الفارقي
ids:
  shamela: 3007
  openiti: 0768IbnNubataShacir
  wikidata: Q1655892
  viaf: "90045354"
  tdv: ibn-nubate-el-misri
note: Mamluk poet, not the preacher Ibn Nubata or the poet Ibn Nubata al-Sa'di.
sources:
  - work: kahhala
    at: 11/273
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/164
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-nubate-el-misri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

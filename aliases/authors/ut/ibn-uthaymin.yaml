id: ibn-uthaymin
name:
  ar: ابن عثيمين
  en: Ibn Uthaymin
  translit: Ibn ʻUthaymīn
born: 1347
died: 1421
prominence: 5
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
regions:
  - najd
teachers:
  - abd-al-rahman-al-sadi
  - ibn-baz
  - muhammad-al-amin-al-shinqiti
aliases:
  known-as:
    - العثيمين
    - محمد بن صالح العثيمين
    - صالح العثيمين
  full:
    - محمد بن صالح بن محمد بن عثيمين
  kunya:
    - أبو عبد الله
  nisba:
    - العثيمين
    - التميمي
ids:
  shamela: 57
  openiti: 1421MuhammadCuthaymin
  wikidata: Q1398150
  tdv: useymin-muhammed-b-salih
note: Saudi Salafi jurist and teacher of Unayza.
sources:
  - work: tdv
    at: useymin-muhammed-b-salih
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

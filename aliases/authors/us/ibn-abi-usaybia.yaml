id: ibn-abi-usaybia
name:
  ar: ابن أبي أصيبعة
  en: Ibn Abi Usaybi'a
  translit: Ibn Abī Uṣaybiʻah
born: about 600
died: 668
prominence: 3
fields:
  - historian
  - physician
regions:
  - syria
teachers:
  - ibn-al-baytar
aliases:
  full:
    - أحمد بن القاسم بن خليفة
  kunya:
    - أبو العباس
  laqab:
    - موفق الدين
  nisba:
    - الخزرجي
ids:
  shamela: 699
  openiti: 0668IbnAbiUsaybica
  wikidata: Q1395668
  viaf: "272709554"
  tdv: ibn-ebu-usaybia
sources:
  - work: kahhala
    at: 2/47
    for:
      - name
      - died
    says:
      born: 596
  - work: hadiyya
    at: 1/96
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-usaybia
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

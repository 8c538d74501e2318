id: al-ukbari
name:
  ar: أبو البقاء العكبري
  en: Abu al-Baqa al-Ukbari
  translit: Abū al-Baqāʼ al-ʻUkbarī
born: 538
died: 616
prominence: 3
school: hanbali
tradition: sunni
fields:
  - grammarian
regions:
  - iraq
aliases:
  known-as:
    - العكبري
  full:
    - عبد الله بن الحسين بن عبد الله
  kunya:
    - أبو البقاء
  laqab:
    - محب الدين
  nisba:
    - العكبري
    - البغدادي
    - الحنبلي
ids:
  shamela: 502
  openiti: 0616MuhibbDinCukbari
  wikidata: Q3535817
  viaf: "29763110"
  tdv: ukberi
sources:
  - work: kahhala
    at: 6/46
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/459
    for:
      - born
      - died
      - school
  - work: tdv
    at: ukberi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: al-ukbari
name:
  ar: أبو البقاء العكبري
  en: Abu al-Baqa al-Ukbari
died: 616
prominence: 3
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
review:
  status: model-labelled

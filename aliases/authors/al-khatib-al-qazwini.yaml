id: al-khatib-al-qazwini
name:
  ar: الخطيب القزويني
  en: al-Khatib al-Qazwini
died: 739
prominence: 3
aliases:
  known-as:
    - جلال الدين القزويني
    - القزويني
  full:
    - محمد بن عبد الرحمن بن عمر
  kunya:
    - أبو المعالي
  laqab:
    - جلال الدين
  nisba:
    - القزويني
    - الشافعي
  epithet:
    - خطيب دمشق
ids:
  shamela: 890
  openiti: 0739JalalDinQazwini
  wikidata: Q12187054
review:
  status: model-labelled

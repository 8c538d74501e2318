id: al-lalakai
name:
  ar: اللالكائي
  en: al-Lalaka'i
died: 418
prominence: 3
aliases:
  full:
    - هبة الله بن الحسن بن منصور
  kunya:
    - أبو القاسم
  nisba:
    - اللالكائي
    - الطبري
    - الرازي
    - الشافعي
ids:
  shamela: 144
  openiti: 0418HibatAllahLalikai
  wikidata: Q12191961
review:
  status: model-labelled

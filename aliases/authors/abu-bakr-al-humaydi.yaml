id: abu-bakr-al-humaydi
name:
  ar: أبو بكر الحميدي
  en: Abu Bakr al-Humaydi
died: 219
prominence: 3
aliases:
  known-as:
    - الحميدي
  full:
    - عبد الله بن الزبير بن عيسى
  kunya:
    - أبو بكر
  nisba:
    - الحميدي
    - المكي
    - القرشي
    - الأسدي
ids:
  shamela: 221
  openiti: 0219IbnZubayrHumaydi
  wikidata: Q12223465
review:
  status: model-labelled

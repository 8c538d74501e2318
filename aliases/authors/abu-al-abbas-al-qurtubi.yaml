id: abu-al-abbas-al-qurtubi
name:
  ar: أبو العباس القرطبي
  en: Abu al-Abbas al-Qurtubi
died: 656
prominence: 3
aliases:
  known-as:
    - صاحب المفهم
    - ابن المزين
  full:
    - أحمد بن عمر بن إبراهيم
  kunya:
    - أبو العباس
  laqab:
    - ضياء الدين
  nisba:
    - القرطبي
    - الأنصاري
    - المالكي
ids:
  shamela: 2928
  openiti: 0656AbuCabbasAnsariQurtubi
  wikidata: Q20385547
review:
  status: model-labelled

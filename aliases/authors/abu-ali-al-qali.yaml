id: abu-ali-al-qali
name:
  ar: أبو علي القالي
  en: Abu Ali al-Qali
died: 356
prominence: 3
aliases:
  known-as:
    - القالي
  full:
    - إسماعيل بن القاسم بن عيذون
  kunya:
    - أبو علي
  nisba:
    - القالي
    - البغدادي
ids:
  shamela: 784
  openiti: 0356AbuCaliQali
  wikidata: Q12178123
review:
  status: model-labelled

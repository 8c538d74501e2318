id: abu-bakr-al-maraghi
name:
  ar: أبو بكر المراغي
  en: Abu Bakr al-Maraghi
died: 816
prominence: 1
school: shafii
aliases:
  full:
    - أبو بكر بن الحسين بن عمر
  laqab:
    - زين الدين
  nisba:
    - العثماني
    - المراغي
ids:
  shamela: 1286
  openiti: 0816AbuBakrMaraghi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

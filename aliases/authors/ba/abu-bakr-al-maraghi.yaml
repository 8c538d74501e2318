id: abu-bakr-al-maraghi
name:
  ar: أبو بكر المراغي
  en: Abu Bakr al-Maraghi
born: 727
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
  - work: kahhala
    at: 3/60
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/236
    for:
      - name
      - died
      - school
  - work: zirikli
    at: أبو بكر المراغي
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

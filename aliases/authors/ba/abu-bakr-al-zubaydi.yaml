id: abu-bakr-al-zubaydi
name:
  ar: أبو بكر الزبيدي
  en: Abu Bakr al-Zubaydi
died: 379
prominence: 2
aliases:
  full:
    - محمد بن الحسن بن عبيد الله
  kunya:
    - أبو بكر
  nisba:
    - الزبيدي
    - الإشبيلي
    - الأندلسي
ids:
  shamela: 2635
  openiti: 0379Zubaydi
  wikidata: Q12177862
  tdv: zubeydi-ebu-bekir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

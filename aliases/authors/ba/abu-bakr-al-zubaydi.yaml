id: abu-bakr-al-zubaydi
name:
  ar: أبو بكر الزبيدي
  en: Abu Bakr al-Zubaydi
born: 316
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
  - work: kahhala
    at: 9/198
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/51
    for:
      - name
      - died
  - work: tdv
    at: zubeydi-ebu-bekir
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

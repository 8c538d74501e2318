id: abu-al-abbas-al-asamm
name:
  ar: أبو العباس الأصم
  en: Abu al-Abbas al-Asamm
died: 346
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - محمد بن يعقوب بن يوسف
  kunya:
    - أبو العباس
  laqab:
    - الأصم
  nisba:
    - النيسابوري
ids:
  shamela: 2226
  openiti: 0346AsammNaysaburi
  tdv: esam-ebul-abbas
sources:
  - work: tdv
    at: esam-ebul-abbas
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

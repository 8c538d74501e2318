id: abu-al-fath-al-azdi
name:
  ar: أبو الفتح الأزدي
  en: Abu al-Fath al-Azdi
died: 374
prominence: 2
teachers:
  - abu-yala-al-mawsili
aliases:
  full:
    - محمد بن الحسين بن أحمد بن عبد الله بن بريدة
  kunya:
    - أبو الفتح
  nisba:
    - الأزدي
    - الموصلي
ids:
  shamela: 520
  openiti: 0374IbnHusaynAzdi
  tdv: ebul-feth-el-ezdi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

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
  - work: kahhala
    at: 9/232
    for:
      - name
      - died
  - work: hadiyya
    at: 2/50
    for:
      - name
      - died
  - work: tdv
    at: ebul-feth-el-ezdi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-al-walid-al-naysaburi
name:
  ar: أبو الوليد النيسابوري
  en: Abu al-Walid al-Naysaburi
  translit: Abū al-Walīd al-Naysābūrī
died: 349
prominence: 2
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - حسان بن محمد بن أحمد
  nisba:
    - القرشي
    - الأموي
ids:
  tdv: ebul-velid-el-umevi
sources:
  - work: kahhala
    at: 3/192
    for:
      - name
      - died
  - work: kahhala
    at: 3/275
    for:
      - name
      - died
  - work: hadiyya
    at: 1/265
    for:
      - name
      - died
  - work: tdv
    at: ebul-velid-el-umevi
    for:
      - name
      - died
review:
  status: model-labelled

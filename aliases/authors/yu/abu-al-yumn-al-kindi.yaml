id: abu-al-yumn-al-kindi
name:
  ar: أبو اليمن الكندي
  en: Abu al-Yumn al-Kindi
born: 520
died: 613
prominence: 2
regions:
  - syria
teachers:
  - al-jawaliqi
  - ibn-al-shajari
aliases:
  known-as:
    - تاج الدين الكندي
  full:
    - زيد بن الحسن بن زيد
  kunya:
    - أبو اليمن
  laqab:
    - تاج الدين
  nisba:
    - الكندي
    - البغدادي
ids:
  shamela: 1839
  openiti: 0613AbuYumnKindi
  tdv: ebul-yumn-el-kindi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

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
  - work: kahhala
    at: 4/189
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/377
    for:
      - name
      - born
      - died
  - work: zirikli
    at: أبو اليمن الكندي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-yumn-el-kindi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

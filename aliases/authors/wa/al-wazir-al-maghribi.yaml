id: al-wazir-al-maghribi
name:
  ar: الوزير المغربي
  en: al-Wazir al-Maghribi
born: 370
died: 418
prominence: 2
aliases:
  full:
    - الحسين بن علي بن الحسين
  kunya:
    - أبو القاسم
  nisba:
    - المغربي
ids:
  shamela: 460
  openiti: 0418WazirMaghribi
  tdv: vezir-el-magribi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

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
  - work: kahhala
    at: 4/30
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/308
    for:
      - name
      - born
      - died
  - work: zirikli
    at: الوزير المغربي
    for:
      - name
      - born
      - died
  - work: tdv
    at: vezir-el-magribi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

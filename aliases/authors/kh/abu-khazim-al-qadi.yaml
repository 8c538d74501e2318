id: abu-khazim-al-qadi
name:
  ar: أبو خازم القاضي
  en: Abu Khazim al-Qadi
  translit: Abū Khāzim al-Qāḍī
died: 292
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الحميد بن عبد العزيز
  nisba:
    - السكوني
ids:
  tdv: ebu-hazim-el-kadi
sources:
  - work: kahhala
    at: 5/101
    for:
      - name
      - died
  - work: hadiyya
    at: 1/505
    for:
      - name
      - died
  - work: tdv
    at: ebu-hazim-el-kadi
    for:
      - name
      - died
review:
  status: model-labelled

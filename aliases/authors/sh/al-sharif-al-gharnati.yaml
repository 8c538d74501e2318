id: al-sharif-al-gharnati
name:
  ar: الشريف الغرناطي
  en: al-Sharif al-Gharnati
  translit: al-Sharīf al-Gharnāṭī
died: 760
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - andalus
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - السبتي
ids:
  tdv: serif-el-girnati
sources:
  - work: kahhala
    at: 8/252
    for:
      - name
      - died
  - work: kahhala
    at: 8/317
    for:
      - name
      - died
  - work: hadiyya
    at: 2/161
    for:
      - name
      - died
  - work: tdv
    at: serif-el-girnati
    for:
      - name
      - died
review:
  status: model-labelled

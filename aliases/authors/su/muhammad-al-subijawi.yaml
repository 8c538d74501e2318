id: muhammad-al-subijawi
name:
  ar: محمد الصوبيجوي
  en: Muhammad al-Subijawi
  translit: Muḥammad al-Ṣūbījawī
died: about 1161
prominence: 1
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمد
  nisba:
    - الآيديني
  regional:
    - Sobicevî
ids:
  tdv: sobicevi
sources:
  - work: kahhala
    at: 11/226
    for:
      - name
    says:
      died: 1161
  - work: hadiyya
    at: 2/327
    for:
      - name
    says:
      died: 1161
  - work: tdv
    at: sobicevi
    for:
      - name
review:
  status: model-labelled

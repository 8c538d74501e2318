id: abu-mansur-al-ayyubi
name:
  ar: أبو منصور الأيوبي
  en: Abu Mansur al-Ayyubi
  translit: Abū Manṣūr al-Ayyūbī
died: 421 or 420
prominence: 2
fields:
  - theologian
regions:
  - khurasan
aliases:
  ism:
    - محمد
  nisba:
    - النيسابوري
ids:
  tdv: ebu-mansur-el-eyyubi
sources:
  - work: kahhala
    at: 9/235
    for:
      - name
    says:
      died: 420
  - work: tdv
    at: ebu-mansur-el-eyyubi
    for:
      - name
    says:
      died: 421
review:
  status: model-labelled

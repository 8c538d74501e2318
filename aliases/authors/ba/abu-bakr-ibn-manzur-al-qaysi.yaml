id: abu-bakr-ibn-manzur-al-qaysi
name:
  ar: أبو بكر ابن منظور القيسي
  en: Abu Bakr Ibn Manzur al-Qaysi
  translit: Abū Bakr Ibn Manẓūr al-Qaysī
died: 750
prominence: 1
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن عبيد الله بن محمد
  nisba:
    - المالقي
sources:
  - work: kahhala
    at: 10/279
    for:
      - name
      - died
  - work: kahhala
    at: 10/250
    for:
      - name
      - died
  - work: hadiyya
    at: 2/156
    for:
      - name
      - died
review:
  status: model-labelled

id: ibn-al-haddad-al-misri
name:
  ar: ابن الحداد المصري
  en: Ibn al-Haddad al-Misri
  translit: Ibn al-Ḥaddād al-Miṣrī
born: 264
died: 344 or 345
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن الحداد
  full:
    - محمد بن أحمد بن محمد بن جعفر
  kunya:
    - أبو بكر
  nisba:
    - الكناني
ids:
  tdv: ibnul-haddad-el-kinani
sources:
  - work: kahhala
    at: 8/320
    for:
      - name
      - born
    says:
      died: 344
  - work: hadiyya
    at: 2/42
    for:
      - name
      - born
    says:
      died: 345
  - work: tdv
    at: ibnul-haddad-el-kinani
    for:
      - name
    says:
      died: 344
review:
  status: model-labelled

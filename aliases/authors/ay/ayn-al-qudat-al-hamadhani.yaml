id: ayn-al-qudat-al-hamadhani
name:
  ar: عين القضاة الهمذاني
  en: Ayn al-Qudat al-Hamadhani
  translit: ʻAyn al-Quḍāh al-Hamadhānī
born: about 492
died: 525
prominence: 3
school: shafii
tradition: sunni
fields:
  - sufi
regions:
  - iran
aliases:
  known-as:
    - عين القضاة
  full:
    - عبد الله بن محمد
  kunya:
    - أبو المعالي
  nisba:
    - الهمذاني
    - الميانجي
ids:
  viaf: "96998098"
  tdv: aynulkudat-el-hemedani
sources:
  - work: kahhala
    at: 13/401
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/455
    for:
      - died
  - work: tdv
    at: aynulkudat-el-hemedani
    for:
      - died
review:
  status: model-labelled

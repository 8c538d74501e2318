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
regions:
  - iran
aliases:
  known-as:
    - عين القضاة
  kunya:
    - أبو المعالي
  nisba:
    - الهمذاني
    - الميانجي
ids:
  viaf: "96998098"
  tdv: aynulkudat-el-hemedani
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

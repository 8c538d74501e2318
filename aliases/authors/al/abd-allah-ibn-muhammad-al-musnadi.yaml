id: abd-allah-ibn-muhammad-al-musnadi
name:
  ar: عبد الله بن محمد المسندي
  en: Abd Allah ibn Muhammad al-Musnadi
  translit: ʻAbd Allāh ibn Muḥammad al-Musnadī
died: 229
prominence: 1
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - عبد الله بن محمد بن عبد الله بن جعفر
  kunya:
    - أبو جعفر
  nisba:
    - الجعفي
    - البخاري
ids:
  tdv: musnedi
sources:
  - work: kahhala
    at: 6/127
    for:
      - name
      - died
  - work: tdv
    at: musnedi
    for:
      - name
      - died
review:
  status: model-labelled

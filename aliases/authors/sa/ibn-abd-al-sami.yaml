id: ibn-abd-al-sami
name:
  ar: ابن عبد السميع
  en: Ibn Abd al-Sami
  translit: Ibn ʻAbd al-Samīʻ
died: 621
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن محمد بن عبد السميع
  kunya:
    - أبو طالب
  nisba:
    - الهاشمي
    - الواسطي
ids:
  tdv: ibn-abdussemi
sources:
  - work: kahhala
    at: 5/180
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdussemi
    for:
      - name
      - died
review:
  status: model-labelled

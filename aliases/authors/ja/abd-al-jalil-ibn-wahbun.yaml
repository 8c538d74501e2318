id: abd-al-jalil-ibn-wahbun
name:
  ar: عبد الجليل بن وهبون
  en: Abd al-Jalil ibn Wahbun
died: about 483
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن وهبون
  kunya:
    - أبو محمد
  nisba:
    - المرسي
ids:
  tdv: ibn-vehbun
sources:
  - work: tdv
    at: ibn-vehbun
    for:
      - name
review:
  status: model-labelled

id: abd-allah-ibn-maymun-al-qaddah
name:
  ar: عبد الله بن ميمون القداح
  en: Abd Allah ibn Maymun al-Qaddah
died: about 180
prominence: 2
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن ميمون بن داود
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 6/158
    for:
      - name
    says:
      died: 180
review:
  status: model-labelled

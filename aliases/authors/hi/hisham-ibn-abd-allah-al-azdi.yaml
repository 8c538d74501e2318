id: hisham-ibn-abd-allah-al-azdi
name:
  ar: هشام بن عبد الله الأزدي
  en: Hisham ibn Abd Allah al-Azdi
  translit: Hishām ibn ʻAbd Allāh al-Azdī
died: 606
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - هشام بن عبد الله بن هشام
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 13/149
    for:
      - name
      - died
  - work: hadiyya
    at: 2/509
    for:
      - name
      - died
review:
  status: model-labelled

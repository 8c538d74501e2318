id: abd-allah-ibn-urwa-al-harawi
name:
  ar: عبد الله بن عروة الهروي
  en: Abd Allah ibn Urwa al-Harawi
  translit: ʻAbd Allāh ibn ʻUrwah al-Harawī
died: 311
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - عبد الله بن عروة
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 6/82
    for:
      - name
      - died
  - work: hadiyya
    at: 1/443
    for:
      - name
      - died
review:
  status: model-labelled

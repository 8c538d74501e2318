id: abd-allah-ibn-abd-al-rahman-al-ansari-al-andalusi
name:
  ar: عبد الله بن عبد الرحمن الأنصاري الأندلسي
  en: Abd Allah ibn Abd al-Rahman al-Ansari al-Andalusi
died: 634
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - عبد الله بن عبد الرحمن بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الأنصاري
    - الأندلسي
sources:
  - work: kahhala
    at: 6/72
    for:
      - name
      - died
  - work: hadiyya
    at: 1/460
    for:
      - name
      - died
review:
  status: model-labelled

id: abd-allah-al-haddad
name:
  ar: عبد الله بن علوي الحداد
  en: Abd Allah ibn Alawi al-Haddad
died: 1132
prominence: 4
aliases:
  known-as:
    - الإمام الحداد
    - الحبيب عبد الله الحداد
  full:
    - عبد الله بن علوي بن محمد
  nisba:
    - الحداد
    - الحضرمي
    - الحسيني
    - الشافعي
  epithet:
    - قطب الإرشاد
review:
  status: model-labelled

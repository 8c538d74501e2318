id: abd-allah-al-haddad
name:
  ar: عبد الله بن علوي الحداد
  en: Abd Allah ibn Alawi al-Haddad
  translit: ʻAbd Allāh ibn ʻAlawī al-Ḥaddād
born: 1044
died: 1132
prominence: 4
school: shafii
tradition: sunni
regions:
  - yemen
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
ids:
  tdv: haddad-abdullah-b-alevi
note: Ba Alawi Sufi master of Tarim, author of devotional manuals and litanies.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

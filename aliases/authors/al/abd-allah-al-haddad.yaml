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
fields:
  - sufi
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
  - work: kahhala
    at: 6/85
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/480
    for:
      - name
      - born
      - died
  - work: tdv
    at: haddad-abdullah-b-alevi
    for:
      - name
      - died
review:
  status: model-labelled

id: abd-al-samad-kannun
name:
  ar: عبد الصمد كنون
  en: Abd al-Samad Kannun
  translit: ʻAbd al-Ṣamad Kannūn
born: 1290
died: 1352
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - عبد الصمد بن التهامي بن المدني
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 5/234
    for:
      - name
      - born
      - died
review:
  status: model-labelled

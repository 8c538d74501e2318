id: abd-al-muti-al-simillawi
name:
  ar: عبد المعطي السملاوي
  en: Abd al-Mu'ti al-Simillawi
died: 1127
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد المعطي بن سالم بن عمر
  nisba:
    - السملاوي
    - القادري
    - الأزهري
    - المصري
sources:
  - work: kahhala
    at: 6/177
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/622
    for:
      - name
      - died
      - school
review:
  status: model-labelled

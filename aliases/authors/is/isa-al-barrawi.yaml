id: isa-al-barrawi
name:
  ar: عيسى البراوي
  en: Isa al-Barrawi
died: 1182
prominence: 1
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - عيسى بن أحمد بن عيسى بن محمد
  nisba:
    - الزبيري
    - الأزهري
sources:
  - work: kahhala
    at: 8/18
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/811
    for:
      - name
      - died
      - school
review:
  status: model-labelled

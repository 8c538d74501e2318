id: umar-ibn-isa-al-harmi
name:
  ar: عمر بن عيسى الهرمي
  en: Umar ibn Isa al-Harmi
died: 702
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - yemen
aliases:
  full:
    - عمر بن عيسى بن إسماعيل
  kunya:
    - أبو الخطاب
  nisba:
    - الهرمي
    - الأشعري
sources:
  - work: kahhala
    at: 7/303
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/788
    for:
      - name
      - died
      - school
review:
  status: model-labelled

id: hibat-allah-al-saqati
name:
  ar: هبة الله السقطي
  en: Hibat Allah al-Saqati
born: 445
died: 509
prominence: 1
school: hanbali
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - هبة الله بن المبارك بن موسى
  kunya:
    - أبو البركات
  nisba:
    - البغدادي
    - السقطي
sources:
  - work: kahhala
    at: 13/144
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/504
    for:
      - name
      - died
review:
  status: model-labelled

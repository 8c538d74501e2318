id: isa-ibn-masud-al-zawawi
name:
  ar: عيسى بن مسعود الزواوي
  en: Isa ibn Mas'ud al-Zawawi
born: 664
died: 743
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - maghrib
  - egypt
aliases:
  full:
    - عيسى بن مسعود بن منصور بن يحيى بن يونس
  kunya:
    - أبو الروح
  laqab:
    - شرف الدين
  nisba:
    - الزواوي
    - المنكلاتي
    - الحميري
sources:
  - work: kahhala
    at: 8/33
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/809
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled

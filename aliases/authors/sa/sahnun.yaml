id: sahnun
name:
  ar: سحنون
  en: Sahnun
  translit: Saḥnūn
born: 160
died: 240
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - ifriqiya
teachers:
  - ibn-al-qasim-al-utaqi
  - ibn-wahb
aliases:
  known-as:
    - سحنون بن سعيد
  full:
    - عبد السلام بن سعيد بن حبيب
  kunya:
    - أبو سعيد
  nisba:
    - التنوخي
    - القيرواني
    - المالكي
ids:
  tdv: sahnun
sources:
  - work: kahhala
    at: 5/224
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/569
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: sahnun
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled

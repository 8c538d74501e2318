id: shams-al-din-al-barshansi
name:
  ar: شمس الدين البرشنسي
  en: Shams al-Din al-Barshansi
born: 754
died: 808
prominence: 1
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الرحمن بن عبد الخالق بن سنان
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - البرشنسي
    - المصري
sources:
  - work: kahhala
    at: 10/142
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/177
    for:
      - name
      - died
      - school
review:
  status: model-labelled

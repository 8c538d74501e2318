id: umar-ibn-yusuf-al-iskandari
name:
  ar: عمر بن يوسف الإسكندري
  en: Umar ibn Yusuf al-Iskandari
born: 761
died: 842
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عمر بن يوسف بن عبد الله بن محمد بن خلف
  kunya:
    - أبو علي
  laqab:
    - سراج الدين
  nisba:
    - العفيفي
    - اللخمي
    - السكندري
sources:
  - work: kahhala
    at: 8/5
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/792
    for:
      - name
      - died
      - school
review:
  status: model-labelled

id: yusuf-ibn-ayyad
name:
  ar: يوسف ابن عياد
  en: Yusuf Ibn Ayyad
born: 505
died: 575
prominence: 1
school: maliki
fields:
  - traditionist
  - historian
regions:
  - andalus
aliases:
  full:
    - يوسف بن عبد الله بن سعيد بن أبي زيد بن عياد
  kunya:
    - أبو عمر
  nisba:
    - الأندلسي
sources:
  - work: kahhala
    at: 13/313
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/552
    for:
      - name
      - died
review:
  status: model-labelled

id: al-tayyib-ibn-kiran
name:
  ar: الطيب ابن كيران
  en: al-Tayyib Ibn Kiran
  translit: al-Ṭayyib Ibn Kīrān
born: 1172
died: 1227
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  known-as:
    - ابن كيران
  full:
    - محمد الطيب بن عبد المجيد بن عبد السلام
  kunya:
    - أبو عبد الله
  nisba:
    - الفاسي
ids:
  tdv: ibn-kiran
sources:
  - work: kahhala
    at: 10/109
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kiran
    for:
      - name
      - died
review:
  status: model-labelled

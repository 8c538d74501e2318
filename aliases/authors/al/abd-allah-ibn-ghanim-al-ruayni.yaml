id: abd-allah-ibn-ghanim-al-ruayni
name:
  ar: عبد الله بن غانم الرعيني
  en: Abd Allah ibn Ghanim al-Ru'ayni
born: 128
died: 190
prominence: 2
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - عبد الله بن عمر بن غانم
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الرعيني
sources:
  - work: kahhala
    at: 6/97
    for:
      - name
      - born
      - died
review:
  status: model-labelled

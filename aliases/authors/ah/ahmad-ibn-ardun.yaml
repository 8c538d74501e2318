id: ahmad-ibn-ardun
name:
  ar: أحمد ابن عرضون
  en: Ahmad Ibn Ardun
  translit: Aḥmad Ibn ʻArḍūn
died: 992
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  known-as:
    - ابن عرضون
  full:
    - أحمد بن الحسن بن يوسف
  kunya:
    - أبو العباس
  nisba:
    - الزجلي
ids:
  openiti: 0992IbnCardun
  tdv: ibn-ardun
sources:
  - work: kahhala
    at: 1/199
    for:
      - name
      - died
  - work: openiti
    at: 0992IbnCardun
    for:
      - name
      - died
  - work: tdv
    at: ibn-ardun
    for:
      - name
      - died
review:
  status: model-labelled

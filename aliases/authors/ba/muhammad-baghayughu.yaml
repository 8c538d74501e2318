id: muhammad-baghayughu
name:
  ar: محمد بغيغ
  en: Muhammad Baghayughu
  translit: Muḥammad Baghayughu
born: 930
died: 1002
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - west-africa
aliases:
  full:
    - محمد بن محمود بن أبي بكر
  nisba:
    - التنبكتي
sources:
  - work: kahhala
    at: 11/315
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/260
    for:
      - name
      - born
      - died
review:
  status: model-labelled

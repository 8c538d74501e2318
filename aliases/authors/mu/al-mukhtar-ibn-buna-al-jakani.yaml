id: al-mukhtar-ibn-buna-al-jakani
name:
  ar: المختار بن بونة الجكني
  en: al-Mukhtar ibn Buna al-Jakani
  translit: al-Mukhtār ibn Būnah al-Jakanī
died: 1220 or 1230
prominence: 2
school: maliki
fields:
  - grammarian
regions:
  - west-africa
aliases:
  known-as:
    - ابن بونة
  full:
    - المختار بن محمد سعيد
  nisba:
    - الشنقيطي
ids:
  tdv: cekeni
sources:
  - work: tdv
    at: cekeni
    for:
      - name
    says:
      died: 1220
  - work: kahhala
    at: 12/210
    for:
      - name
    says:
      died: 1230
  - work: hadiyya
    at: 2/423
    for:
      - name
review:
  status: model-labelled

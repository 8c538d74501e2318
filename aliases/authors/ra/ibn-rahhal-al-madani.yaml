id: ibn-rahhal-al-madani
name:
  ar: ابن رحال المعداني
  en: Ibn Rahhal al-Ma'dani
  translit: Ibn Raḥḥāl al-Maʻdānī
died: 1140
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - الحسن بن رحال بن أحمد
  kunya:
    - أبو علي
  nisba:
    - التدلاوي
ids:
  tdv: ibn-rahhal
sources:
  - work: kahhala
    at: 3/224
    for:
      - name
      - died
  - work: hadiyya
    at: 1/298
    for:
      - name
      - died
  - work: tdv
    at: ibn-rahhal
    for:
      - name
      - died
review:
  status: model-labelled

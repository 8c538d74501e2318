id: ibn-al-durayhim
name:
  ar: ابن الدريهم
  en: Ibn al-Durayhim
  translit: Ibn al-Durayhim
died: 762
prominence: 2
school: shafii
regions:
  - syria
  - egypt
aliases:
  full:
    - علي بن محمد بن عبد العزيز
  laqab:
    - تاج الدين
  nisba:
    - الموصلي
ids:
  openiti: 0762IbnDurayhim
  tdv: ibnud-dureyhim
sources:
  - work: kahhala
    at: 7/210
    for:
      - name
      - died
  - work: hadiyya
    at: 1/723
    for:
      - name
      - died
  - work: openiti
    at: 0762IbnDurayhim
    for:
      - name
      - died
  - work: tdv
    at: ibnud-dureyhim
    for:
      - name
      - died
review:
  status: model-labelled

id: ibn-aqila-al-makki
name:
  ar: ابن عقيلة المكي
  en: Ibn Aqila al-Makki
died: 1150
prominence: 2
school: hanafi
regions:
  - hijaz
aliases:
  known-as:
    - ابن عقيلة
    - محمد عقيلة
  full:
    - محمد بن أحمد بن سعيد
ids:
  shamela: 1450
  openiti: 1150IbnCaqila
  tdv: ibn-akile
sources:
  - work: kahhala
    at: 8/264
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/323
    for:
      - name
  - work: zirikli
    at: محمد عقيلة
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-akile
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

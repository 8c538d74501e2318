id: ibn-al-dajaji
name:
  ar: ابن الدجاجي
  en: Ibn al-Dajaji
died: 564
prominence: 1
school: hanbali
regions:
  - iraq
aliases:
  full:
    - سعد الله بن نصر بن سعيد
ids:
  shamela: 1238
  openiti: 0564IbnNasrIbnDajajiHanbali
sources:
  - work: kahhala
    at: 4/216
    for:
      - name
      - died
  - work: hadiyya
    at: 1/386
    for:
      - name
    says:
      died: about 560
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: qays-ibn-dharih
name:
  ar: قيس بن ذريح
  en: Qays ibn Dharih
  translit: Qays ibn Dharīḥ
died: 68
prominence: 3
fields:
  - poet
regions:
  - hijaz
aliases:
  known-as:
    - قيس لبنى
  full:
    - قيس بن ذريح بن سنة
  nisba:
    - الكناني
ids:
  openiti: 0068QaysIbnDharihLubna
  tdv: kays-b-zerih
sources:
  - work: kahhala
    at: 8/135
    for:
      - name
      - died
  - work: openiti
    at: 0068QaysIbnDharihLubna
    for:
      - name
      - died
  - work: tdv
    at: kays-b-zerih
    for:
      - name
      - died
review:
  status: model-labelled

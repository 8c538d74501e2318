id: salim-al-sanhuri
name:
  ar: سالم السنهوري
  en: Salim al-Sanhuri
  translit: Sālim al-Sanhūrī
born: 945
died: 1015
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - سالم بن محمد
  kunya:
    - أبو النجا
  nisba:
    - المصري
ids:
  openiti: 1015SalimSanhuri
sources:
  - work: kahhala
    at: 4/204
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/381
    for:
      - name
      - died
  - work: openiti
    at: 1015SalimSanhuri
    for:
      - name
      - died
review:
  status: model-labelled

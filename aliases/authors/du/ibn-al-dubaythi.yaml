id: ibn-al-dubaythi
name:
  ar: ابن الدبيثي
  en: Ibn al-Dubaythi
  translit: Ibn al-Dubaythī
born: 558
died: 637
prominence: 3
school: shafii
fields:
  - historian
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن سعيد بن يحيى
  kunya:
    - أبو عبد الله
  nisba:
    - الواسطي
ids:
  openiti: 0637IbnDubaythi
  tdv: ibnud-dubeysi
sources:
  - work: kahhala
    at: 10/40
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/114
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0637IbnDubaythi
    for:
      - name
      - died
  - work: tdv
    at: ibnud-dubeysi
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-bakr-al-abhari
name:
  ar: أبو بكر الأبهري
  en: Abu Bakr al-Abhari
died: 375
prominence: 2
school: maliki
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله بن محمد بن صالح
  kunya:
    - أبو بكر
  nisba:
    - الأبهري
    - التميمي
ids:
  shamela: 1835
  openiti: 0375IbnCabdAllahAbhari
  tdv: ebheri-ebu-bekir
sources:
  - work: kahhala
    at: 10/241
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/50
    for:
      - name
      - died
      - school
  - work: tdv
    at: ebheri-ebu-bekir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

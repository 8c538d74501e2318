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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

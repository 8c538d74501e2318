id: isa-ibn-salim-al-shashi
name:
  ar: عيسى بن سالم الشاشي
  en: Isa ibn Salim al-Shashi
  translit: ʻĪsá ibn Sālim al-Shāshī
died: 232
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - عيسى بن سالم
  kunya:
    - أبو سعيد
ids:
  openiti: 0232CisaIbnSacidShashi
sources:
  - work: openiti
    at: 0232CisaIbnSacidShashi
    for:
      - name
      - died
review:
  status: model-labelled

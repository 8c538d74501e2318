id: william-montgomery-watt
name:
  ar: ويليام مونتغمري وات
  en: William Montgomery Watt
died: 1427
prominence: 2
regions:
  - europe
aliases:
  known-as:
    - مونتغمري وات
  exonym:
    - Montgomery Watt
ids:
  shamela: 1388
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

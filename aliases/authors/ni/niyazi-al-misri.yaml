id: niyazi-al-misri
name:
  ar: نيازي المصري
  en: Niyazi al-Misri
died: 1105
prominence: 2
regions:
  - anatolia
ids:
  tdv: niyazi-i-misri
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

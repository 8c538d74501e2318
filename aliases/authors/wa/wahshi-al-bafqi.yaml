id: wahshi-al-bafqi
name:
  ar: وحشي البافقي
  en: Wahshi al-Bafqi
died: 991
prominence: 2
regions:
  - iran
ids:
  viaf: "30738316"
  tdv: vahsi-i-bafki
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

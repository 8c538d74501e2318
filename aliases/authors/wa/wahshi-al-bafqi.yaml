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
    at: vahsi-i-bafki
    for:
      - name
      - died
review:
  status: model-labelled

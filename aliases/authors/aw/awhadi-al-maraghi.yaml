id: awhadi-al-maraghi
name:
  ar: أوحدي المراغي
  en: Awhadi al-Maraghi
died: 738
prominence: 2
regions:
  - iran
ids:
  viaf: "256108725"
  tdv: evhaduddin-i-meragi
sources:
  - work: tdv
    at: evhaduddin-i-meragi
    for:
      - died
review:
  status: model-labelled

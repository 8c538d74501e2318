id: shaykh-al-rabwa-al-dimashqi
name:
  ar: شيخ الربوة الدمشقي
  en: Shaykh al-Rabwa al-Dimashqi
died: 727
prominence: 2
regions:
  - syria
aliases:
  full:
    - محمد بن أبي طالب
  laqab:
    - شمس الدين
ids:
  openiti: 0727ShamsDinDimashqi
  viaf: "90057935"
  tdv: dimaski-seyhurrabve
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

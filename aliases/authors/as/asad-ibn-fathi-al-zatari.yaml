id: asad-ibn-fathi-al-zatari
name:
  ar: أسعد بن فتحي الزعتري
  en: As'ad ibn Fathi al-Za'tari
prominence: 1
aliases:
  nisba:
    - الزعتري
ids:
  shamela: 3141
review:
  status: model-labelled

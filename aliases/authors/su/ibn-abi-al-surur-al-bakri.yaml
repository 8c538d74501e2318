id: ibn-abi-al-surur-al-bakri
name:
  ar: ابن أبي السرور البكري
  en: Ibn Abi al-Surur al-Bakri
  translit: Ibn Abī al-Surūr al-Bakrī
died: about 1087
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد
  laqab:
    - شمس الدين
  nisba:
    - الصديقي
ids:
  tdv: bekri-ibn-ebus-surur
sources:
  - work: kahhala
    at: 11/293
    for:
      - name
    says:
      died: 1087
  - work: tdv
    at: bekri-ibn-ebus-surur
    for:
      - name
  - work: fihrist
    at: person_90042248
    for:
      - name
review:
  status: model-labelled

id: ibn-al-aquli
name:
  ar: ابن العاقولي
  en: Ibn al-Aquli
born: 733
died: 797
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد بن عبد الله
  laqab:
    - غياث الدين
ids:
  shamela: 2937
  openiti: 0797IbnCaquli
  tdv: ibnul-akuli
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

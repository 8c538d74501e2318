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
  - work: kahhala
    at: 11/240
    for:
      - name
      - died
  - work: hadiyya
    at: 2/175
    for:
      - name
      - died
  - work: tdv
    at: ibnul-akuli
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

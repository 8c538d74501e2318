id: said-ibn-abi-aruba
name:
  ar: سعيد بن أبي عروبة
  en: Sa'id ibn Abi Aruba
died: 156
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - ابن أبي عروبة
  full:
    - سعيد بن مهران
  kunya:
    - أبو النضر
  nisba:
    - العدوي
    - البصري
ids:
  shamela: 523
  openiti: 0156IbnAbiCuruba
  tdv: ibn-ebu-arube
sources:
  - work: kahhala
    at: 4/232
    for:
      - name
    says:
      died: 157
  - work: hadiyya
    at: 1/387
    for:
      - name
    says:
      died: 157
  - work: zirikli
    at: ابن أبي عروبة
    for:
      - name
      - died
  - work: taqrib
    at: "2365"
    for:
      - name
  - work: tdv
    at: ibn-ebu-arube
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

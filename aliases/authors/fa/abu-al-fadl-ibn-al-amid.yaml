id: abu-al-fadl-ibn-al-amid
name:
  ar: أبو الفضل ابن العميد
  en: Abu al-Fadl Ibn al-Amid
  translit: Abū al-Faḍl Ibn al-ʻAmīd
died: 360 or 359
prominence: 3
fields:
  - statesman
  - litterateur
regions:
  - iran
aliases:
  known-as:
    - ابن العميد
  full:
    - محمد بن الحسين بن محمد
ids:
  tdv: ibnul-amid-ebul-fazl
sources:
  - work: kahhala
    at: 9/257
    for:
      - name
    says:
      died: 360
  - work: hadiyya
    at: 2/46
    for:
      - name
    says:
      died: 359
  - work: tdv
    at: ibnul-amid-ebul-fazl
    for:
      - name
    says:
      died: 360
review:
  status: model-labelled

id: uqji-zadah
name:
  ar: أوقجي زاده
  en: Uqji Zadah
  translit: Ūqjī Zādah
died: 1039
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمد
  regional:
    - Okçuzâde Mehmed Şâhî
ids:
  tdv: okcuzade-mehmed-sahi
sources:
  - work: kahhala
    at: 11/212
    for:
      - name
      - died
  - work: hadiyya
    at: 2/276
    for:
      - name
      - died
  - work: tdv
    at: okcuzade-mehmed-sahi
    for:
      - name
      - died
review:
  status: model-labelled

id: idris-al-bidlisi
name:
  ar: إدريس البدليسي
  en: Idris al-Bidlisi
died: 926
prominence: 2
regions:
  - anatolia
ids:
  viaf: "231060114"
  tdv: idris-i-bitlisi
sources:
  - work: hadiyya
    at: 1/196
    for:
      - name
  - work: tdv
    at: idris-i-bitlisi
    for:
      - name
      - died
review:
  status: model-labelled

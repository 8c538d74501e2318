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
  - work: tdv
    for:
      - died
review:
  status: model-labelled

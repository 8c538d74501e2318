id: said-ibn-al-bitriq
name:
  ar: سعيد بن البطريق
  en: Sa'id ibn al-Bitriq
  translit: Saʻīd ibn al-Biṭrīq
born: 263
died: 328
prominence: 3
tradition: christian
regions:
  - egypt
aliases:
  exonym:
    - Eutychius of Alexandria
ids:
  tdv: said-b-bitrik
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

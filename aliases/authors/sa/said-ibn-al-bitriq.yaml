id: said-ibn-al-bitriq
name:
  ar: سعيد بن البطريق
  en: Sa'id ibn al-Bitriq
  translit: Saʻīd ibn al-Biṭrīq
born: 263
died: 328
prominence: 3
tradition: christian
fields:
  - historian
  - physician
regions:
  - egypt
aliases:
  exonym:
    - Eutychius of Alexandria
ids:
  viaf: "73841503"
  tdv: said-b-bitrik
sources:
  - work: kahhala
    at: 4/221
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/389
    for:
      - name
      - died
  - work: tdv
    at: said-b-bitrik
    for:
      - name
      - died
review:
  status: model-labelled

id: sadan-ibn-al-mubarak
name:
  ar: سعدان بن المبارك
  en: Sa'dan ibn al-Mubarak
  translit: Saʻdān ibn al-Mubārak
died: 220
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  kunya:
    - أبو عثمان
  nisba:
    - الضرير
sources:
  - work: kahhala
    at: 4/214
    for:
      - name
      - died
  - work: hadiyya
    at: 1/384
    for:
      - name
    says:
      died: about 220
review:
  status: model-labelled

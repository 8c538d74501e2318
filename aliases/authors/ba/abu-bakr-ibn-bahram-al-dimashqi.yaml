id: abu-bakr-ibn-bahram-al-dimashqi
name:
  ar: أبو بكر بن بهرام الدمشقي
  en: Abu Bakr ibn Bahram al-Dimashqi
  translit: Abū Bakr ibn Bahrām al-Dimashqī
died: 1102
prominence: 2
fields:
  - geographer
regions:
  - anatolia
ids:
  tdv: ebu-bekir-b-behram
sources:
  - work: kahhala
    at: 3/60
    for:
      - name
      - died
  - work: hadiyya
    at: 1/240
    for:
      - name
      - died
  - work: tdv
    at: ebu-bekir-b-behram
    for:
      - name
      - died
review:
  status: model-labelled

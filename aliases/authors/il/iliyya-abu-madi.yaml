id: iliyya-abu-madi
name:
  ar: إيليا أبو ماضي
  en: Iliyya Abu Madi
  translit: Īlīyā Abū Māḍī
born: 1308
died: 1377
prominence: 4
fields:
  - poet
regions:
  - americas
ids:
  tdv: ebu-madi-iliyya
sources:
  - work: kahhala
    at: 13/375
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-madi-iliyya
    for:
      - name
review:
  status: model-labelled

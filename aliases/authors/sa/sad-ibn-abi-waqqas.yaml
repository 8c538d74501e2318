id: sad-ibn-abi-waqqas
name:
  ar: سعد بن أبي وقاص
  en: Sa'd ibn Abi Waqqas
  translit: Saʻd ibn Abī Waqqāṣ
died: 55
prominence: 4
regions:
  - hijaz
  - iraq
aliases:
  kunya:
    - أبو إسحاق
  nisba:
    - الزهري
ids:
  tdv: sad-b-ebu-vakkas
sources:
  - work: taqrib
    at: "2259"
    for:
      - name
  - work: tdv
    at: sad-b-ebu-vakkas
    for:
      - name
      - died
review:
  status: model-labelled

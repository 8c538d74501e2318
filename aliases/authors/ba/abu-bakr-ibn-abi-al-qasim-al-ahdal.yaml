id: abu-bakr-ibn-abi-al-qasim-al-ahdal
name:
  ar: أبو بكر بن أبي القاسم الأهدل
  en: Abu Bakr ibn Abi al-Qasim al-Ahdal
born: 984
died: 1035
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  known-as:
    - ابن الأهدل
  full:
    - أبو بكر بن أبي القاسم بن أحمد بن محمد بن أبي بكر
  nisba:
    - اليمني
    - التهامي
    - الحسيني
ids:
  openiti: 1035AbuBakrAhdal
sources:
  - work: kahhala
    at: 3/69
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/239
    for:
      - name
      - died
  - work: openiti
    at: 1035AbuBakrAhdal
    for:
      - name
review:
  status: model-labelled

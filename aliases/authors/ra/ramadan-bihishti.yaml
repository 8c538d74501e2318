id: ramadan-bihishti
name:
  ar: رمضان بهشتي
  en: Ramadan Bihishti
  translit: Ramaḍān Bihishtī
died: 979
prominence: 2
fields:
  - sufi
  - poet
aliases:
  full:
    - رمضان بن عبد المحسن
  nisba:
    - الرومي
  regional:
    - Bihiştî Ramazan Efendi
ids:
  tdv: bihisti-ramazan-efendi
sources:
  - work: kahhala
    at: 4/171
    for:
      - name
      - died
  - work: hadiyya
    at: 1/370
    for:
      - name
      - died
  - work: tdv
    at: bihisti-ramazan-efendi
    for:
      - name
      - died
review:
  status: model-labelled

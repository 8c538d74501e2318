id: rabiat-al-ray
name:
  ar: ربيعة الرأي
  en: Rabi'at al-Ra'y
  translit: Rabīʻat al-Raʼy
died: 136
prominence: 3
fields:
  - jurist
regions:
  - hijaz
aliases:
  known-as:
    - ربيعة بن أبي عبد الرحمن
ids:
  tdv: rebia-b-ebu-abdurrahman
sources:
  - work: taqrib
    at: "1911"
    for:
      - name
      - died
  - work: tdv
    at: rebia-b-ebu-abdurrahman
    for:
      - died
review:
  status: model-labelled

id: rabiat-al-ray
name:
  ar: ربيعة الرأي
  en: Rabi'at al-Ra'y
  translit: Rabīʻat al-Raʼy
died: 136
prominence: 3
regions:
  - hijaz
aliases:
  known-as:
    - ربيعة بن أبي عبد الرحمن
ids:
  tdv: rebia-b-ebu-abdurrahman
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

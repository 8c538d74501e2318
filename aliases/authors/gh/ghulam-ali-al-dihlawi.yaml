id: ghulam-ali-al-dihlawi
name:
  ar: غلام علي الدهلوي
  en: Ghulam Ali al-Dihlawi
  translit: Ghulām ʻAlī al-Dihlawī
died: 1240
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - عبد الله بن عبد اللطيف
  nisba:
    - النقشبندي
ids:
  tdv: abdullah-ed-dihlevi
sources:
  - work: kahhala
    at: 6/77
    for:
      - name
      - died
  - work: hadiyya
    at: 1/490
    for:
      - name
      - died
  - work: tdv
    at: abdullah-ed-dihlevi
    for:
      - name
      - died
review:
  status: model-labelled

id: sitt-al-wuzara-al-tanukhiyya
name:
  ar: ست الوزراء التنوخية
  en: Sitt al-Wuzara al-Tanukhiyya
died: 716
prominence: 2
regions:
  - syria
aliases:
  full:
    - وزيرة بنت عمر بن أسعد
ids:
  tdv: sittulvuzera
sources:
  - work: tdv
    at: sittulvuzera
    for:
      - died
review:
  status: model-labelled

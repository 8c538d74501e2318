id: muhammad-yusuf-najm
name:
  ar: محمد يوسف نجم
  en: Muhammad Yusuf Najm
died: 1430
prominence: 2
ids:
  shamela: 1644
  tdv: muhammed-yusuf-necm
sources:
  - work: tdv
    at: muhammed-yusuf-necm
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

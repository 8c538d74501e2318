id: mahmud-shit-khattab
name:
  ar: محمود شيت خطاب
  en: Mahmud Shit Khattab
died: 1419
prominence: 2
regions:
  - iraq
ids:
  shamela: 1375
  tdv: hattab-mahmud-sit
sources:
  - work: tdv
    at: hattab-mahmud-sit
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

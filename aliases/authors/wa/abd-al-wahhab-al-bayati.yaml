id: abd-al-wahhab-al-bayati
name:
  ar: عبد الوهاب البياتي
  en: Abd al-Wahhab al-Bayati
  translit: ʻAbd al-Wahhāb al-Bayātī
died: 1420
prominence: 3
fields:
  - poet
regions:
  - iraq
ids:
  tdv: beyati-abdulvehhab
sources:
  - work: tdv
    at: beyati-abdulvehhab
    for:
      - name
review:
  status: model-labelled

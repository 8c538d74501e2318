id: abd-al-aziz-ibn-muhammad-al-al-shaykh
name:
  ar: عبد العزيز بن محمد آل الشيخ
  en: Abd al-Aziz ibn Muhammad Al al-Shaykh
died: 1426
prominence: 1
ids:
  shamela: 1524
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abd-al-aziz-ibn-muhammad-ibn-saud
name:
  ar: عبد العزيز بن محمد بن سعود
  en: Abd al-Aziz ibn Muhammad ibn Sa'ud
died: 1218
prominence: 2
regions:
  - najd
ids:
  shamela: 1564
  openiti: 1218IbnMuhammadIbnSacud
  tdv: abdulaziz-b-muhammed-b-suud
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

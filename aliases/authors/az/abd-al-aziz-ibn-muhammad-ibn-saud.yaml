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
  - work: tdv
    at: abdulaziz-b-muhammed-b-suud
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

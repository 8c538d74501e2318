id: asrar-dadah
name:
  ar: أسرار دده
  en: Asrar Dadah
  translit: Asrār Dadah
died: 1211
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Esrar Dede
ids:
  tdv: esrar-dede
sources:
  - work: tdv
    at: esrar-dede
    for:
      - name
      - died
review:
  status: model-labelled

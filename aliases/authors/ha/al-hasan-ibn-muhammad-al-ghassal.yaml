id: al-hasan-ibn-muhammad-al-ghassal
name:
  ar: الحسن بن محمد الغسال
  en: al-Hasan ibn Muhammad al-Ghassal
died: 1358
prominence: 1
regions:
  - morocco
ids:
  shamela: 2482
sources:
  - work: kahhala
    at: 3/288
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

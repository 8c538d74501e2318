id: ali-ibn-muhammad-al-azaji
name:
  ar: علي بن محمد الأزجي
  en: Ali ibn Muhammad al-Azaji
died: 445
prominence: 1
fields:
  - exegete
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الأزجي
sources:
  - work: kahhala
    at: 7/215
    for:
      - name
      - died
  - work: hadiyya
    at: 1/688
    for:
      - name
      - died
review:
  status: model-labelled

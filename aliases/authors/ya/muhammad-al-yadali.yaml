id: muhammad-al-yadali
name:
  ar: محمد اليدالي
  en: Muhammad al-Yadali
  translit: Muḥammad al-Yadālī
died: 1166
prominence: 2
school: maliki
fields:
  - exegete
  - poet
regions:
  - west-africa
aliases:
  full:
    - محمد بن المختار بن محمد
  nisba:
    - الديماني
ids:
  tdv: yedali
sources:
  - work: tdv
    at: yedali
    for:
      - name
      - died
review:
  status: model-labelled

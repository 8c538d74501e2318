id: muhammad-ibn-musa-al-dawali
name:
  ar: محمد بن موسى الدوالي
  en: Muhammad ibn Musa al-Dawali
  translit: Muḥammad ibn Mūsá al-Dawālī
died: 790
prominence: 1
regions:
  - yemen
aliases:
  full:
    - محمد بن موسى بن محمد
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 12/67
    for:
      - name
      - died
  - work: hadiyya
    at: 2/173
    for:
      - name
      - died
review:
  status: model-labelled

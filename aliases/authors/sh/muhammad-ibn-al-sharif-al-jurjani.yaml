id: muhammad-ibn-al-sharif-al-jurjani
name:
  ar: محمد بن الشريف الجرجاني
  en: Muhammad ibn al-Sharif al-Jurjani
  translit: Muḥammad ibn al-Sharīf al-Jurjānī
died: 838
prominence: 1
fields:
  - logician
regions:
  - iran
aliases:
  full:
    - محمد بن علي بن محمد
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 11/55
    for:
      - name
      - died
  - work: hadiyya
    at: 2/189
    for:
      - name
      - died
review:
  status: model-labelled

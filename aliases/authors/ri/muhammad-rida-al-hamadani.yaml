id: muhammad-rida-al-hamadani
name:
  ar: محمد رضا الهمداني
  en: Muhammad Rida al-Hamadani
  translit: Muḥammad Riḍā al-Hamadānī
died: 1247
prominence: 1
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - محمد رضا بن محمد أمين
sources:
  - work: kahhala
    at: 4/163
    for:
      - name
      - died
  - work: fihrist
    at: person_46658228
    for:
      - name
review:
  status: model-labelled

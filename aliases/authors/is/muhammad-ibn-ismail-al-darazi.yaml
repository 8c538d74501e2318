id: muhammad-ibn-ismail-al-darazi
name:
  ar: محمد بن إسماعيل الدرزي
  en: Muhammad ibn Isma'il al-Darazi
  translit: Muḥammad ibn Ismāʻīl al-Darazī
died: 411 or 410
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد بن إسماعيل
  kunya:
    - أبو عبد الله
ids:
  tdv: anus-tegin
sources:
  - work: kahhala
    at: 9/55
    for:
      - name
    says:
      died: 411
  - work: tdv
    at: anus-tegin
    for:
      - name
    says:
      died: 410
review:
  status: model-labelled

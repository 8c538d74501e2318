id: muhammad-ibn-ismail-al-nafrawi
name:
  ar: محمد بن إسماعيل النفراوي
  en: Muhammad ibn Isma'il al-Nafrawi
  translit: Muḥammad ibn Ismāʻīl al-Nafrāwī
died: 1185
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - محمد بن إسماعيل بن محمد
sources:
  - work: kahhala
    at: 9/60
    for:
      - name
      - died
  - work: hadiyya
    at: 2/338
    for:
      - name
      - died
review:
  status: model-labelled

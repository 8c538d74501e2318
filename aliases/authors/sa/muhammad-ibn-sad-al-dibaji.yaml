id: muhammad-ibn-sad-al-dibaji
name:
  ar: محمد بن سعد الديباجي
  en: Muhammad ibn Sa'd al-Dibaji
  translit: Muḥammad ibn Saʻd al-Dībājī
died: 609
prominence: 1
fields:
  - grammarian
regions:
  - khurasan
aliases:
  full:
    - محمد بن سعد بن محمد
  kunya:
    - أبو الفتح
  nisba:
    - المروزي
sources:
  - work: kahhala
    at: 10/21
    for:
      - name
      - died
  - work: hadiyya
    at: 2/108
    for:
      - name
      - died
review:
  status: model-labelled

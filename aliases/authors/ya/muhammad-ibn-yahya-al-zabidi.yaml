id: muhammad-ibn-yahya-al-zabidi
name:
  ar: محمد بن يحيى الزبيدي
  en: Muhammad ibn Yahya al-Zabidi
  translit: Muḥammad ibn Yaḥyá al-Zabīdī
died: 555
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - محمد بن يحيى بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - القرشي
sources:
  - work: kahhala
    at: 12/106
    for:
      - name
      - died
  - work: hadiyya
    at: 2/93
    for:
      - name
      - died
review:
  status: model-labelled

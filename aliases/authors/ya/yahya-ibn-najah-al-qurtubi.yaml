id: yahya-ibn-najah-al-qurtubi
name:
  ar: يحيى بن نجاح القرطبي
  en: Yahya ibn Najah al-Qurtubi
  translit: Yaḥyá ibn Najāḥ al-Qurṭubī
died: 422
prominence: 1
school: maliki
aliases:
  full:
    - يحيى بن نجاح
  kunya:
    - أبو الحسين
sources:
  - work: kahhala
    at: 13/234
    for:
      - name
      - died
  - work: hadiyya
    at: 2/518
    for:
      - name
      - died
review:
  status: model-labelled

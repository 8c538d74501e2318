id: sibt-al-khayyat
name:
  ar: سبط الخياط
  en: Sibt al-Khayyat
  translit: Sibṭ al-Khayyāṭ
born: 464
died: 541
prominence: 2
school: hanbali
fields:
  - reciter
  - grammarian
regions:
  - iraq
aliases:
  full:
    - عبد الله بن علي بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  tdv: sibtul-hayyat
sources:
  - work: kahhala
    at: 6/86
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/455
    for:
      - name
      - born
      - died
  - work: tdv
    at: sibtul-hayyat
    for:
      - name
      - died
review:
  status: model-labelled

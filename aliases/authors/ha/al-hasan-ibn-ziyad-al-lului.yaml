id: al-hasan-ibn-ziyad-al-lului
name:
  ar: الحسن بن زياد اللؤلؤي
  en: al-Hasan ibn Ziyad al-Lu'lu'i
  translit: al-Ḥasan ibn Ziyād al-Luʼluʼī
died: 204
prominence: 3
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - الحسن بن زياد
  kunya:
    - أبو علي
  nisba:
    - الكوفي
ids:
  tdv: hasan-b-ziyad
sources:
  - work: kahhala
    at: 3/226
    for:
      - name
      - died
  - work: hadiyya
    at: 1/266
    for:
      - name
  - work: tdv
    at: hasan-b-ziyad
    for:
      - name
      - died
review:
  status: model-labelled

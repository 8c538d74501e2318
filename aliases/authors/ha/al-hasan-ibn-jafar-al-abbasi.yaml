id: al-hasan-ibn-jafar-al-abbasi
name:
  ar: الحسن بن جعفر العباسي
  en: al-Hasan ibn Ja'far al-Abbasi
born: 477
died: 554
prominence: 1
fields:
  - reciter
  - litterateur
regions:
  - iraq
aliases:
  full:
    - الحسن بن جعفر بن عبد الصمد
  kunya:
    - أبو علي
  nisba:
    - العباسي
    - الهاشمي
sources:
  - work: kahhala
    at: 3/213
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/278
    for:
      - name
      - born
      - died
review:
  status: model-labelled

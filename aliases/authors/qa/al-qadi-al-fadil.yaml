id: al-qadi-al-fadil
name:
  ar: القاضي الفاضل
  en: al-Qadi al-Fadil
  translit: al-Qāḍī al-Fāḍil
born: 529
died: 596
prominence: 3
fields:
  - statesman
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد الرحيم بن علي
  kunya:
    - أبو علي
  laqab:
    - محيي الدين
  nisba:
    - اللخمي
    - العسقلاني
ids:
  viaf: "75448604"
  tdv: kadi-el-fazil
sources:
  - work: kahhala
    at: 5/209
    for:
      - name
      - born
      - died
  - work: tdv
    at: kadi-el-fazil
    for:
      - name
      - died
  - work: fihrist
    at: person_75448604
    for:
      - name
review:
  status: model-labelled

id: ibn-ziyad-al-zabidi
name:
  ar: ابن زياد الزبيدي
  en: Ibn Ziyad al-Zabidi
  translit: Ibn Ziyād al-Zabīdī
born: 900
died: 975
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الرحمن بن عبد الكريم بن إبراهيم
  kunya:
    - أبو الضياء
  laqab:
    - وجيه الدين
  nisba:
    - الغيثي
ids:
  tdv: ibn-ziyad-el-gaysi
sources:
  - work: kahhala
    at: 5/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/545
    for:
      - name
      - died
  - work: tdv
    at: ibn-ziyad-el-gaysi
    for:
      - name
      - died
review:
  status: model-labelled

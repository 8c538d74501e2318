id: taj-al-din-ibn-arabshah
name:
  ar: تاج الدين ابن عربشاه
  en: Taj al-Din Ibn Arabshah
  translit: Tāj al-Dīn Ibn ʻArabshāh
born: 813
died: 901
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
  - egypt
aliases:
  known-as:
    - ابن عربشاه
  full:
    - عبد الوهاب بن أحمد بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - الطرخاني
    - الدمشقي
ids:
  tdv: ibn-arabsah-taceddin
sources:
  - work: kahhala
    at: 6/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/640
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-arabsah-taceddin
    for:
      - name
      - died
review:
  status: model-labelled

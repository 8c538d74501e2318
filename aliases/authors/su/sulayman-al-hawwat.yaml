id: sulayman-al-hawwat
name:
  ar: سليمان الحوات
  en: Sulayman al-Hawwat
  translit: Sulaymān al-Ḥawwāt
born: 1160
died: 1231
prominence: 2
fields:
  - genealogist
  - litterateur
regions:
  - morocco
aliases:
  full:
    - سليمان بن محمد بن عبد الله
  kunya:
    - أبو الربيع
  nisba:
    - العلمي
    - الشفشاوني
sources:
  - work: kahhala
    at: 4/275
    for:
      - name
      - born
      - died
review:
  status: model-labelled

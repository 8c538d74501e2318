id: ahmad-ibn-abi-bakr-al-marashi
name:
  ar: أحمد بن أبي بكر المرعشي
  en: Ahmad ibn Abi Bakr al-Mar'ashi
born: 786
died: 872
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن أبي بكر بن صالح بن عمر
  kunya:
    - أبو الفضائل
  laqab:
    - شهاب الدين
  nisba:
    - المرعشي
sources:
  - work: kahhala
    at: 1/176
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/133
    for:
      - name
      - died
      - school
review:
  status: model-labelled

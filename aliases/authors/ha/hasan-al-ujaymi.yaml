id: hasan-al-ujaymi
name:
  ar: حسن العجيمي
  en: Hasan al-Ujaymi
  translit: Ḥasan al-ʻUjaymī
born: 1049
died: 1113
prominence: 2
school: hanafi
fields:
  - traditionist
  - historian
regions:
  - hijaz
aliases:
  full:
    - حسن بن علي بن يحيى
  kunya:
    - أبو البقاء
  nisba:
    - المكي
ids:
  tdv: uceymi
sources:
  - work: kahhala
    at: 3/264
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/294
    for:
      - name
    says:
      died: about 1100
  - work: tdv
    at: uceymi
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-bakr-al-mulla-al-ahsai
name:
  ar: أبو بكر الملا الأحسائي
  en: Abu Bakr al-Mulla al-Ahsa'i
born: 1198
died: 1270
prominence: 1
school: hanafi
regions:
  - eastern-arabia
aliases:
  known-as:
    - الملا الإحسائي
  full:
    - أبو بكر بن محمد بن عمر
ids:
  shamela: 1771
  openiti: 1270IbnMuhammadIhsaiHanafi
  tdv: ahsai-ebu-bekir
sources:
  - work: kahhala
    at: 3/75
    for:
      - name
      - died
      - school
  - work: zirikli
    at: الملا الإحسائي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ahsai-ebu-bekir
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

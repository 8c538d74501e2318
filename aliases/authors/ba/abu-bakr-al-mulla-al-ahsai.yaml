id: abu-bakr-al-mulla-al-ahsai
name:
  ar: أبو بكر الملا الأحسائي
  en: Abu Bakr al-Mulla al-Ahsa'i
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

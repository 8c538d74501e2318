id: sibghat-allah-al-madrasi
name:
  ar: صبغة الله المدراسي
  en: Sibghat Allah al-Madrasi
died: 1280
prominence: 1
school: shafii
regions:
  - south-asia
aliases:
  full:
    - محمد صبغة الله بن محمد غوث
ids:
  shamela: 1070
  openiti: 1280QadiMulkHindi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

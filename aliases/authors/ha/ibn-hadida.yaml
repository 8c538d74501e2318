id: ibn-hadida
name:
  ar: ابن حديدة
  en: Ibn Hadida
died: 783
prominence: 1
aliases:
  kunya:
    - أبو عبد الله
  laqab:
    - جمال الدين
  nisba:
    - الأنصاري
ids:
  shamela: 1741
  openiti: 0783IbnHadida
sources:
  - work: kahhala
    at: 10/303
    for:
      - name
    says:
      died: alive in 779
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-abi-shurayh
name:
  ar: ابن أبي شريح
  en: Ibn Abi Shurayh
died: 392
prominence: 1
regions:
  - khurasan
aliases:
  full:
    - عبد الرحمن بن أحمد بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الأنصاري
    - الهروي
ids:
  shamela: 2229
  openiti: 0392IbnAbiShurayhHarawi
sources:
  - work: kahhala
    at: 5/122
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

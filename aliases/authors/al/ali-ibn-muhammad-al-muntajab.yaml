id: ali-ibn-muhammad-al-muntajab
name:
  ar: علي بن محمد المنتجب
  en: Ali ibn Muhammad al-Muntajab
died: 536
prominence: 1
fields:
  - litterateur
regions:
  - khurasan
aliases:
  full:
    - علي بن محمد بن أرسلان بن محمد
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/183
    for:
      - name
      - died
review:
  status: model-labelled

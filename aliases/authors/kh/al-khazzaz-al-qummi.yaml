id: al-khazzaz-al-qummi
name:
  ar: الخزاز القمي
  en: al-Khazzaz al-Qummi
  translit: al-Khazzāz al-Qummī
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو القاسم
sources:
  - work: openiti
    at: 0400IbnMuhammadKhazzaz
    for:
      - name
review:
  status: model-labelled

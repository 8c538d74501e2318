id: muhadhdhab-al-din-al-halabi-al-hasib
name:
  ar: مهذب الدين الحلبي الحاسب
  en: Muhadhdhab al-Din al-Halabi al-Hasib
born: 580
died: 655
prominence: 1
fields:
  - mathematician
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن إبراهيم بن الخضر
  kunya:
    - أبو نصر
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 11/177
    for:
      - name
      - born
      - died
review:
  status: model-labelled

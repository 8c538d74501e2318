id: ahmad-ibn-abi-umar-al-andarabi
name:
  ar: أحمد بن أبي عمر الأندرابي
  en: Ahmad ibn Abi Umar al-Andarabi
  translit: Aḥmad ibn Abī ʻUmar al-Andarābī
died: 470
prominence: 2
fields:
  - reciter
regions:
  - khurasan
aliases:
  full:
    - أحمد بن أبي عمر
  kunya:
    - أبو عبد الله
ids:
  tdv: enderabi
sources:
  - work: kahhala
    at: 2/29
    for:
      - name
      - died
  - work: tdv
    at: enderabi
    for:
      - name
      - died
review:
  status: model-labelled

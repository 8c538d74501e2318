id: abd-al-kabir-al-kattani
name:
  ar: عبد الكبير الكتاني
  en: Abd al-Kabir al-Kattani
  translit: ʻAbd al-Kabīr al-Kattānī
born: 1268
died: 1333
prominence: 2
fields:
  - sufi
  - traditionist
regions:
  - morocco
aliases:
  full:
    - عبد الكبير بن محمد بن عبد الكبير
  kunya:
    - أبو المكارم
  nisba:
    - الحسني
    - الإدريسي
sources:
  - work: kahhala
    at: 5/312
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: abd-al-malik-ibn-ahmad-ibn-shuhayd
name:
  ar: عبد الملك بن أحمد بن شهيد
  en: Abd al-Malik ibn Ahmad ibn Shuhayd
  translit: ʻAbd al-Malik ibn Aḥmad ibn Shuhayd
born: 323
died: 393
prominence: 1
fields:
  - historian
  - statesman
regions:
  - andalus
aliases:
  full:
    - عبد الملك بن أحمد بن عبد الملك
  kunya:
    - أبو مروان
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 6/179
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/624
    for:
      - name
      - born
      - died
review:
  status: model-labelled

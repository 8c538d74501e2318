id: ibn-luyun-al-tujibi
name:
  ar: ابن ليون التجيبي
  en: Ibn Luyun al-Tujibi
  translit: Ibn Luyūn al-Tujībī
born: 681
died: 750
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن ليون
  full:
    - سعد بن أحمد بن إبراهيم
  kunya:
    - أبو عثمان
ids:
  openiti: 0750IbnLuyunTujibi
  tdv: ibn-liyun
sources:
  - work: kahhala
    at: 4/210
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0750IbnLuyunTujibi
    for:
      - name
      - died
  - work: tdv
    at: ibn-liyun
    for:
      - name
      - born
      - died
review:
  status: model-labelled

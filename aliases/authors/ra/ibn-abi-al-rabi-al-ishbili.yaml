id: ibn-abi-al-rabi-al-ishbili
name:
  ar: ابن أبي الربيع الإشبيلي
  en: Ibn Abi al-Rabi al-Ishbili
born: 599
died: 688
prominence: 2
regions:
  - andalus
  - morocco
aliases:
  known-as:
    - ابن أبي الربيع
  full:
    - عبيد الله بن أحمد بن عبيد الله
  kunya:
    - أبو الحسين
  nisba:
    - القرشي
    - الإشبيلي
ids:
  shamela: 1598
  openiti: 0688IbnAhmadIshbiliUmawi
  tdv: ibn-ebur-rebi
sources:
  - work: kahhala
    at: 6/236
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/649
    for:
      - name
      - died
  - work: zirikli
    at: ابن أبي الربيع
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebur-rebi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

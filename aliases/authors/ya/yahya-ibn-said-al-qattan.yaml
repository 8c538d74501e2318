id: yahya-ibn-said-al-qattan
name:
  ar: يحيى بن سعيد القطان
  en: Yahya ibn Sa'id al-Qattan
  translit: Yaḥyá ibn Saʻīd al-Qaṭṭān
born: 120
died: 198
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - يحيى القطان
  kunya:
    - أبو سعيد
ids:
  tdv: yahya-b-said-el-kattan
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

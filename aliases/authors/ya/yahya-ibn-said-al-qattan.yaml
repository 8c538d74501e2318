id: yahya-ibn-said-al-qattan
name:
  ar: يحيى بن سعيد القطان
  en: Yahya ibn Sa'id al-Qattan
  translit: Yaḥyá ibn Saʻīd al-Qaṭṭān
born: 120
died: 198
prominence: 3
fields:
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - يحيى القطان
  full:
    - يحيى بن سعيد بن فروخ
  kunya:
    - أبو سعيد
ids:
  tdv: yahya-b-said-el-kattan
sources:
  - work: kahhala
    at: 13/199
    for:
      - name
      - aliases
    says:
      died: 194
  - work: hadiyya
    at: 2/513
    for:
      - name
      - died
  - work: tdv
    at: yahya-b-said-el-kattan
    for:
      - name
      - died
review:
  status: model-labelled

id: yahya-ibn-sadun-al-qurtubi
name:
  ar: يحيى بن سعدون القرطبي
  en: Yahya ibn Sa'dun al-Qurtubi
  translit: Yaḥyá ibn Saʻdūn al-Qurṭubī
died: 567
prominence: 2
fields:
  - reciter
  - grammarian
regions:
  - jazira
aliases:
  full:
    - يحيى بن سعدون بن تمام
  kunya:
    - أبو بكر
  laqab:
    - صائن الدين
  nisba:
    - الأزدي
ids:
  tdv: ibn-sadun-el-kurtubi
sources:
  - work: hadiyya
    at: 2/521
    for:
      - name
      - died
  - work: tdv
    at: ibn-sadun-el-kurtubi
    for:
      - name
      - died
review:
  status: model-labelled

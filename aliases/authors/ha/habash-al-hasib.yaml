id: habash-al-hasib
name:
  ar: حبش الحاسب
  en: Habash al-Hasib
  translit: Ḥabash al-Ḥāsib
died: after 250
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - iraq
aliases:
  full:
    - أحمد بن عبد الله
  nisba:
    - المروزي
ids:
  tdv: habes-el-hasib
sources:
  - work: kahhala
    at: 3/182
    for:
      - name
    says:
      died: alive in 227
  - work: hadiyya
    at: 1/262
    for:
      - name
    says:
      died: 220
  - work: tdv
    at: habes-el-hasib
    for:
      - name
review:
  status: model-labelled

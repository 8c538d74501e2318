id: al-hakim-al-jishumi
name:
  ar: الحاكم الجشمي
  en: al-Hakim al-Jishumi
born: 413
died: 494
prominence: 2
tradition: mutazili
regions:
  - khurasan
aliases:
  full:
    - المحسن بن محمد بن كرامة
  kunya:
    - أبو سعد
ids:
  openiti: 0494HakimJushami
  tdv: hakim-el-cusemi
sources:
  - work: kahhala
    at: 8/187
    for:
      - born
      - died
  - work: tdv
    at: hakim-el-cusemi
    for:
      - name
      - died
review:
  status: model-labelled

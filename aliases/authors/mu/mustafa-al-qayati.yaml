id: mustafa-al-qayati
name:
  ar: مصطفى القاياتي
  en: Mustafa al-Qayati
born: 1297
died: 1346
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - مصطفى بن أحمد بن عبد الجواد بن عبد اللطيف
sources:
  - work: kahhala
    at: 12/238
    for:
      - name
      - born
      - died
review:
  status: model-labelled

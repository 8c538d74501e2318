id: muhammad-khalid-hasanayn
name:
  ar: محمد خالد حسنين
  en: Muhammad Khalid Hasanayn
died: 1371
prominence: 1
fields:
  - mathematician
regions:
  - egypt
sources:
  - work: kahhala
    at: 9/277
    for:
      - name
      - died
review:
  status: model-labelled

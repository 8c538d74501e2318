id: muhammad-diyab-bak
name:
  ar: محمد دياب بك
  en: Muhammad Diyab Bak
born: 1269
died: 1339
prominence: 1
fields:
  - philologist
regions:
  - egypt
sources:
  - work: kahhala
    at: 9/302
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: muhammad-nassar-bak
name:
  ar: محمد نصار بك
  en: Muhammad Nassar Bak
born: 1280
died: 1355
prominence: 1
regions:
  - egypt
sources:
  - work: kahhala
    at: 12/76
    for:
      - name
      - born
      - died
review:
  status: model-labelled

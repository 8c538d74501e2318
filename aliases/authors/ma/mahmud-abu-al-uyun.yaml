id: mahmud-abu-al-uyun
name:
  ar: محمود أبو العيون
  en: Mahmud Abu al-Uyun
born: 1300
died: 1371
prominence: 2
fields:
  - thinker
regions:
  - egypt
sources:
  - work: kahhala
    at: 12/188
    for:
      - name
      - born
      - died
review:
  status: model-labelled

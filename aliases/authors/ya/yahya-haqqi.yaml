id: yahya-haqqi
name:
  ar: يحيى حقي
  en: Yahya Haqqi
  translit: Yaḥyá Ḥaqqī
born: 1323
died: 1413
prominence: 3
fields:
  - litterateur
regions:
  - egypt
sources:
  - work: takmila
    at: "634"
    for:
      - name
      - born
      - died
review:
  status: model-labelled

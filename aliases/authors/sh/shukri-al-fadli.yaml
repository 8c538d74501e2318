id: shukri-al-fadli
name:
  ar: شكري الفضلي
  en: Shukri al-Fadli
born: 1299
died: 1344
prominence: 1
fields:
  - litterateur
regions:
  - iraq
sources:
  - work: kahhala
    at: 4/304
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: jafar-al-waiz
name:
  ar: جعفر الواعظ
  en: Ja'far al-Wa'iz
born: 1267
died: 1320
prominence: 1
fields:
  - preacher
regions:
  - iraq
sources:
  - work: kahhala
    at: 3/144
    for:
      - name
      - born
      - died
review:
  status: model-labelled

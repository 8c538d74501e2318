id: jamal-hamdan
name:
  ar: جمال حمدان
  en: Jamal Hamdan
  translit: Jamāl Ḥamdān
born: 1347
died: 1413
prominence: 3
fields:
  - geographer
regions:
  - egypt
sources:
  - work: takmila
    at: "123"
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: yusuf-idris
name:
  ar: يوسف إدريس
  en: Yusuf Idris
  translit: Yūsuf Idrīs
born: 1346
died: 1412
prominence: 3
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1412YusufIdris
sources:
  - work: takmila
    at: "637"
    for:
      - name
      - born
      - died
review:
  status: model-labelled

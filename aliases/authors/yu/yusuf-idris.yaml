id: yusuf-idris
name:
  ar: يوسف إدريس
  en: Yusuf Idris
  translit: Yūsuf Idrīs
died: 1412
prominence: 3
regions:
  - egypt
ids:
  openiti: 1412YusufIdris
review:
  status: model-labelled

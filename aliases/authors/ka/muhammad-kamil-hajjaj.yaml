id: muhammad-kamil-hajjaj
name:
  ar: محمد كامل حجاج
  en: Muhammad Kamil Hajjaj
  translit: Muḥammad Kāmil Ḥajjāj
died: 1362
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1362MuhammadKamilHajjaj
sources:
  - work: kahhala
    at: 11/159
    for:
      - name
      - died
  - work: openiti
    at: 1362MuhammadKamilHajjaj
    for:
      - name
      - died
review:
  status: model-labelled

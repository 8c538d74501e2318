id: zaki-muhammad-hasan
name:
  ar: زكي محمد حسن
  en: Zaki Muhammad Hasan
  translit: Zakī Muḥammad Ḥasan
died: 1376
prominence: 1
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1376ZakiMuhammadHasan
sources:
  - work: openiti
    at: 1376ZakiMuhammadHasan
    for:
      - name
      - died
review:
  status: model-labelled

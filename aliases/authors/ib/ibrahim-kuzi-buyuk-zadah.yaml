id: ibrahim-kuzi-buyuk-zadah
name:
  ar: إبراهيم كوزي بيوك زاده
  en: Ibrahim Kuzi Buyuk Zadah
  translit: Ibrāhīm Kūzī Buyūk Zādah
died: 1253
prominence: 1
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن محمد
  nisba:
    - القيصري
sources:
  - work: kahhala
    at: 1/105
    for:
      - name
      - died
  - work: hadiyya
    at: 1/41
    for:
      - name
      - died
review:
  status: model-labelled

id: muhammad-ibn-uthman-al-hashaishi
name:
  ar: محمد بن عثمان الحشائشي
  en: Muhammad ibn Uthman al-Hasha'ishi
  translit: Muḥammad ibn ʻUthmān al-Ḥashāʼishī
died: 1330
prominence: 1
fields:
  - traveller
regions:
  - ifriqiya
aliases:
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 10/282
    for:
      - name
      - died
review:
  status: model-labelled

id: khalfan-ibn-jumayyil-al-siyabi
name:
  ar: خلفان بن جميل السيابي
  en: Khalfan ibn Jumayyil al-Siyabi
  translit: Khalfān ibn Jumayyil al-Siyābī
died: 1392
prominence: 1
school: ibadi
fields:
  - jurist
regions:
  - oman
ids:
  openiti: 1392KhalfanSiyabi
sources:
  - work: openiti
    at: 1392KhalfanSiyabi
    for:
      - name
      - died
review:
  status: model-labelled

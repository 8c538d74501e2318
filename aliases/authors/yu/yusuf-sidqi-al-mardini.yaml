id: yusuf-sidqi-al-mardini
name:
  ar: يوسف صدقي المارديني
  en: Yusuf Sidqi al-Mardini
died: 1319
prominence: 1
fields:
  - jurist
regions:
  - anatolia
aliases:
  nisba:
    - المارديني
sources:
  - work: kahhala
    at: 13/306
    for:
      - name
      - died
  - work: hadiyya
    at: 2/571
    for:
      - name
      - died
review:
  status: model-labelled

id: bishara-zalzal
name:
  ar: بشارة زلزل
  en: Bishara Zalzal
died: 1323
prominence: 1
tradition: christian
fields:
  - physician
  - naturalist
regions:
  - syria
  - egypt
aliases:
  nisba:
    - اللبناني
sources:
  - work: kahhala
    at: 3/45
    for:
      - name
      - died
review:
  status: model-labelled

id: said-al-umayri
name:
  ar: سعيد العميري
  en: Sa'id al-Umayri
born: 1103
died: 1178
prominence: 1
fields:
  - jurist
  - historian
regions:
  - morocco
aliases:
  full:
    - سعيد بن أبي القاسم
  nisba:
    - الجابري
sources:
  - work: kahhala
    at: 4/229
    for:
      - name
      - born
      - died
review:
  status: model-labelled

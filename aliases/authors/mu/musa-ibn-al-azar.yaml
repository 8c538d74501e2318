id: musa-ibn-al-azar
name:
  ar: موسى بن العازار
  en: Musa ibn al-Azar
died: after 363
prominence: 1
tradition: jewish
fields:
  - physician
regions:
  - egypt
aliases:
  nisba:
    - الإسرائيلي
sources:
  - work: kahhala
    at: 13/41
    for:
      - name
    says:
      died: alive in 363
  - work: hadiyya
    at: 2/478
    for:
      - name
    says:
      died: 363
review:
  status: model-labelled

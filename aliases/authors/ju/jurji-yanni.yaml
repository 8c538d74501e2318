id: jurji-yanni
name:
  ar: جرجي يني
  en: Jurji Yanni
died: 1360
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - syria
aliases:
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 3/124
    for:
      - name
    says:
      died: alive in 1360
review:
  status: model-labelled

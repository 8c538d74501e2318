id: ibrahim-al-saqizi
name:
  ar: إبراهيم الساقزي
  en: Ibrahim al-Saqizi
died: after 1134
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن عبد الله
  nisba:
    - الساقزي
    - الرومي
sources:
  - work: kahhala
    at: 1/53
    for:
      - name
      - school
    says:
      died: alive in 1134
  - work: hadiyya
    at: 1/37
    for:
      - name
      - school
review:
  status: model-labelled

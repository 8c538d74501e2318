id: ibrahim-sidqi-al-ashqudrawi
name:
  ar: إبراهيم صدقي الأشقودروي
  en: Ibrahim Sidqi al-Ashqudrawi
died: after 1247
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - إبراهيم صدقي بن إبراهيم
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 1/41
    for:
      - name
      - school
    says:
      died: alive in 1247
  - work: hadiyya
    at: 1/44
    for:
      - name
      - school
review:
  status: model-labelled

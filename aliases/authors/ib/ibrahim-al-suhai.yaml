id: ibrahim-al-suhai
name:
  ar: إبراهيم السوهائي
  en: Ibrahim al-Suha'i
died: 1080
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن محمد
  nisba:
    - السوهائي
    - الأزهري
sources:
  - work: kahhala
    at: 1/96
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/28
    for:
      - name
      - died
      - school
review:
  status: model-labelled

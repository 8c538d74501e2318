id: ibrahim-al-mihtar-al-makki
name:
  ar: إبراهيم المهتار المكي
  en: Ibrahim al-Mihtar al-Makki
died: 11th century
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - إبراهيم بن يوسف
  nisba:
    - المهتاري
    - الرومي
    - المكي
sources:
  - work: kahhala
    at: 1/131
    for:
      - name
    says:
      died: 1071
  - work: hadiyya
    at: 1/33
    for:
      - name
    says:
      died: 1071
review:
  status: model-labelled

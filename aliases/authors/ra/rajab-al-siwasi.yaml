id: rajab-al-siwasi
name:
  ar: رجب السيواسي
  en: Rajab al-Siwasi
died: 11th century
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - رجب بن إبراهيم
  nisba:
    - السيواسي
sources:
  - work: kahhala
    at: 4/152
    for:
      - name
    says:
      died: about 1030
  - work: hadiyya
    at: 1/365
    for:
      - name
    says:
      died: about 1030
review:
  status: model-labelled

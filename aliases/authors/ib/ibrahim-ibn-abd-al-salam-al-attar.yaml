id: ibrahim-ibn-abd-al-salam-al-attar
name:
  ar: إبراهيم بن عبد السلام العطار
  en: Ibrahim ibn Abd al-Salam al-Attar
  translit: Ibrāhīm ibn ʻAbd al-Salām al-ʻAṭṭār
died: after 705
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - إبراهيم بن عبد السلام
  nisba:
    - الصنهاجي
sources:
  - work: kahhala
    at: 1/47
    for:
      - name
    says:
      died: alive in 705
  - work: hadiyya
    at: 1/13
    for:
      - name
review:
  status: model-labelled

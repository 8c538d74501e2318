id: ibrahim-sadiq-al-amili
name:
  ar: إبراهيم صادق العاملي
  en: Ibrahim Sadiq al-Amili
born: 1221
died: 1284
prominence: 1
tradition: twelver
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - إبراهيم بن صادق بن إبراهيم بن يحيى بن محمد
  nisba:
    - العاملي
    - الطيبي
sources:
  - work: kahhala
    at: 1/38
    for:
      - name
      - born
      - died
review:
  status: model-labelled

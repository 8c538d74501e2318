id: muhammad-nafis-al-banjari
name:
  ar: محمد نفيس البنجري
  en: Muhammad Nafis al-Banjari
died: after 1200
prominence: 2
regions:
  - southeast-asia
review:
  status: model-labelled

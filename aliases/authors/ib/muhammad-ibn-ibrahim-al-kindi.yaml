id: muhammad-ibn-ibrahim-al-kindi
name:
  ar: محمد بن إبراهيم الكندي
  en: Muhammad ibn Ibrahim al-Kindi
died: 508
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
ids:
  openiti: 0508MuhammadIbnIbrahimKindi
review:
  status: model-labelled

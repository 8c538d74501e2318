id: zaynab-al-ghazali
name:
  ar: زينب الغزالي
  en: Zaynab al-Ghazali
  translit: Zaynab al-Ghazālī
died: 1426
prominence: 3
regions:
  - egypt
review:
  status: model-labelled

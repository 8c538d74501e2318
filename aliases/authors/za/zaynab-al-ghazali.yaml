id: zaynab-al-ghazali
name:
  ar: زينب الغزالي
  en: Zaynab al-Ghazali
  translit: Zaynab al-Ghazālī
died: 1426
prominence: 3
fields:
  - preacher
regions:
  - egypt
ids:
  tdv: gazzali-zeyneb
sources:
  - work: tdv
    at: gazzali-zeyneb
    for:
      - name
review:
  status: model-labelled

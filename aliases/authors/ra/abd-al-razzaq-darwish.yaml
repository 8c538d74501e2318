id: abd-al-razzaq-darwish
name:
  ar: عبد الرزاق درويش
  en: Abd al-Razzaq Darwish
died: about 1323
prominence: 1
fields:
  - physician
regions:
  - egypt
sources:
  - work: kahhala
    at: 5/217
    for:
      - name
    says:
      died: 1323
review:
  status: model-labelled

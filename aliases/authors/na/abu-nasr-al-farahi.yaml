id: abu-nasr-al-farahi
name:
  ar: أبو نصر الفراهي
  en: Abu Nasr al-Farahi
died: about 640
prominence: 2
regions:
  - iran
aliases:
  full:
    - مسعود بن أبي بكر بن حسين
sources:
  - work: kahhala
    at: 12/225
    for:
      - name
      - aliases
    says:
      died: 640
  - work: hadiyya
    at: 2/429
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-al-fayd-faydi
name:
  ar: أبو الفيض فيضي
  en: Abu al-Fayd Faydi
born: 954
died: 1004
prominence: 2
regions:
  - south-asia
aliases:
  full:
    - فيض الله بن المبارك
  regional:
    - Faizi
ids:
  viaf: "90041360"
sources:
  - work: kahhala
    at: 8/86
    for:
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/823
    for:
      - name
      - born
      - died
review:
  status: model-labelled

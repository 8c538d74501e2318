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
  regional:
    - Faizi
ids:
  viaf: "90041360"
review:
  status: model-labelled

id: hamid-abd-al-salam-zahran
name:
  ar: حامد عبد السلام زهران
  en: Hamid Abd al-Salam Zahran
prominence: 1
regions:
  - egypt
ids:
  shamela: 1404
review:
  status: model-labelled

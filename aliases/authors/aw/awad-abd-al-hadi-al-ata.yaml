id: awad-abd-al-hadi-al-ata
name:
  ar: عوض عبد الهادي العطا
  en: Awad Abd al-Hadi al-Ata
prominence: 1
ids:
  shamela: 2164
review:
  status: model-labelled

id: abd-al-qadir-ata-sufi
name:
  ar: عبد القادر عطا صوفي
  en: Abd al-Qadir Ata Sufi
prominence: 1
ids:
  shamela: 1987
review:
  status: model-labelled

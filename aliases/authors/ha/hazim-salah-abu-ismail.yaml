id: hazim-salah-abu-ismail
name:
  ar: حازم صلاح أبو إسماعيل
  en: Hazim Salah Abu Isma'il
prominence: 1
regions:
  - egypt
ids:
  shamela: 2587
review:
  status: model-labelled

id: al-sayyid-mursi-abu-dhikri
name:
  ar: السيد مرسي أبو ذكري
  en: al-Sayyid Mursi Abu Dhikri
prominence: 1
ids:
  shamela: 2015
review:
  status: model-labelled

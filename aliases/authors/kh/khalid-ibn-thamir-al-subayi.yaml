id: khalid-ibn-thamir-al-subayi
name:
  ar: خالد بن ثامر السبيعي
  en: Khalid ibn Thamir al-Subay'i
prominence: 1
ids:
  shamela: 954
review:
  status: model-labelled

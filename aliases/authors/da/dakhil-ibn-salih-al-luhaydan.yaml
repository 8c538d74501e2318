id: dakhil-ibn-salih-al-luhaydan
name:
  ar: دخيل بن صالح اللحيدان
  en: Dakhil ibn Salih al-Luhaydan
prominence: 1
ids:
  shamela: 2170
review:
  status: model-labelled

id: al-khirniq-bint-badr
name:
  ar: الخرنق بنت بدر
  en: al-Khirniq bint Badr
died: about 50 BH
prominence: 2
regions:
  - arabia
review:
  status: model-labelled

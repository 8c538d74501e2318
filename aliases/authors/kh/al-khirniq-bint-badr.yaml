id: al-khirniq-bint-badr
name:
  ar: الخرنق بنت بدر
  en: al-Khirniq bint Badr
died: about 50 BH
prominence: 2
regions:
  - arabia
aliases:
  full:
    - الخرنق بنت بدر بن هفان
sources:
  - work: kahhala
    at: 4/99
    for:
      - name
      - aliases
      - died
review:
  status: model-labelled

id: amir-al-shabi
name:
  ar: عامر الشعبي
  en: Amir al-Sha'bi
  translit: ʻĀmir al-Shaʻbī
died: about 104
prominence: 4
regions:
  - iraq
aliases:
  known-as:
    - الشعبي
  full:
    - عامر بن شراحيل
  kunya:
    - أبو عمرو
ids:
  tdv: sabi
review:
  status: model-labelled

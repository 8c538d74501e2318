id: al-nabigha-al-dhubyani
name:
  ar: النابغة الذبياني
  en: al-Nabigha al-Dhubyani
died: about 18 BH
prominence: 4
aliases:
  known-as:
    - النابغة
  full:
    - زياد بن معاوية
  kunya:
    - أبو أمامة
  nisba:
    - الذبياني
review:
  status: model-labelled

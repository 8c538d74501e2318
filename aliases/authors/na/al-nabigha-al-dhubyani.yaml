id: al-nabigha-al-dhubyani
name:
  ar: النابغة الذبياني
  en: al-Nabigha al-Dhubyani
  translit: al-Nābighah al-Dhubyānī
died: about 18 BH
prominence: 4
regions:
  - arabia
aliases:
  known-as:
    - النابغة
  full:
    - زياد بن معاوية
  kunya:
    - أبو أمامة
  nisba:
    - الذبياني
note: Pre-Islamic poet at the Lakhmid and Ghassanid courts.
review:
  status: model-labelled

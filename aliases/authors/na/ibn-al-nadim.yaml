id: ibn-al-nadim
name:
  ar: ابن النديم
  en: Ibn al-Nadim
  translit: Ibn al-Nadīm
died: about 380
prominence: 4
regions:
  - iraq
teachers:
  - abu-said-al-sirafi
aliases:
  known-as:
    - النديم
  full:
    - محمد بن إسحاق بن محمد
  kunya:
    - أبو الفرج
  nisba:
    - الوراق
    - البغدادي
ids:
  shamela: 326
note: Bookseller of Baghdad who catalogued the Arabic books known in his day.
disagreements:
  - about: died
    shamela: 326
    reason: The catalogue has 438; he wrote the Fihrist in 377, and modern scholarship places his death in 380 or soon after.
review:
  status: model-labelled

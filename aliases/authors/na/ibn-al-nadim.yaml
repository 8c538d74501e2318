id: ibn-al-nadim
name:
  ar: ابن النديم
  en: Ibn al-Nadim
  translit: Ibn al-Nadīm
died: about 380
prominence: 4
fields:
  - bibliographer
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
  tdv: ibnun-nedim
note: Bookseller of Baghdad who catalogued the Arabic books known in his day.
sources:
  - work: hadiyya
    at: 2/55
    for:
      - name
    says:
      died: 385
  - work: tdv
    at: ibnun-nedim
    for:
      - name
disagreements:
  - about: died
    shamela: 326
    reason: The catalogue has 438; he wrote the Fihrist in 377, and modern scholarship places his death in 380 or soon after.
review:
  status: model-labelled

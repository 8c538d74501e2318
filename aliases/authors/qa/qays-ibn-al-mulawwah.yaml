id: qays-ibn-al-mulawwah
name:
  ar: قيس بن الملوح
  en: Qays ibn al-Mulawwah
  translit: Qays ibn al-Mulawwaḥ
died: about 68
prominence: 4
regions:
  - najd
aliases:
  known-as:
    - مجنون ليلى
  full:
    - قيس بن الملوح بن مزاحم
  nisba:
    - العامري
ids:
  openiti: 0068QaysMajnunLayla
  tdv: mecnun--edebiyat
note: Semi-legendary love poet of the Umayyad age, known as Majnun Layla.
review:
  status: model-labelled

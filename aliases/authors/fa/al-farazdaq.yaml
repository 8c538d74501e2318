id: al-farazdaq
name:
  ar: الفرزدق
  en: al-Farazdaq
  translit: al-Farazdaq
born: about 20
died: 110 or 114
prominence: 4
regions:
  - iraq
aliases:
  full:
    - همام بن غالب بن صعصعة
  kunya:
    - أبو فراس
  nisba:
    - التميمي
    - المجاشعي
ids:
  openiti: 0110Farazdaq
  viaf: "90047483"
note: Umayyad poet of Basra, known for his exchange of satires with Jarir.
review:
  status: model-labelled

id: al-farazdaq
name:
  ar: الفرزدق
  en: al-Farazdaq
  translit: al-Farazdaq
born: about 20
died: 110 or 114
prominence: 4
fields:
  - poet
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
  tdv: ferezdak
note: Umayyad poet of Basra, known for his exchange of satires with Jarir.
sources:
  - work: kahhala
    at: 13/152
    for:
      - name
    says:
      died: 110
  - work: hadiyya
    at: 2/510
    for:
      - name
    says:
      died: 111
  - work: tdv
    at: ferezdak
    for:
      - name
    says:
      died: 114
review:
  status: model-labelled

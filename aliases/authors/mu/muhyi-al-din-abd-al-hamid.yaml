id: muhyi-al-din-abd-al-hamid
name:
  ar: محمد محيي الدين عبد الحميد
  en: Muhammad Muhyi al-Din Abd al-Hamid
  translit: Muḥammad Muḥyī al-Dīn ʻAbd al-Ḥamīd
born: 1318
died: 1392
prominence: 3
tradition: sunni
fields:
  - grammarian
regions:
  - egypt
aliases:
  known-as:
    - محيي الدين عبد الحميد
ids:
  tdv: muhammed-muhyiddin-abdulhamid
sources:
  - work: tdv
    at: muhammed-muhyiddin-abdulhamid
    for:
      - name
review:
  status: model-labelled

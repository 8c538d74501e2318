id: muhyi-al-din-abd-al-hamid
name:
  ar: محمد محيي الدين عبد الحميد
  en: Muhammad Muhyi al-Din Abd al-Hamid
  translit: Muḥammad Muḥyī al-Dīn ʻAbd al-Ḥamīd
born: 1318
died: 1392
prominence: 3
tradition: sunni
regions:
  - egypt
aliases:
  known-as:
    - محيي الدين عبد الحميد
review:
  status: model-labelled

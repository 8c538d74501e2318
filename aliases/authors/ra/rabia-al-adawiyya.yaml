id: rabia-al-adawiyya
name:
  ar: رابعة العدوية
  en: Rabi'a al-Adawiyya
  translit: Rābiʻah al-ʻAdawīyah
born: about 99
died: about 185
prominence: 4
fields:
  - sufi
regions:
  - iraq
aliases:
  known-as:
    - رابعة البصرية
  full:
    - رابعة بنت إسماعيل
  nisba:
    - العدوية
    - البصرية
  regional:
    - Rabia Basri
ids:
  tdv: rabia-el-adeviyye
note: Ascetic and mystic of Basra, remembered for her teaching on the love of God.
sources:
  - work: tdv
    at: rabia-el-adeviyye
    for:
      - name
review:
  status: model-labelled

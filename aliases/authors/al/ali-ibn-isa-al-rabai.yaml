id: ali-ibn-isa-al-rabai
name:
  ar: علي بن عيسى الربعي
  en: Ali ibn Isa al-Raba'i
  translit: ʻAlī ibn ʻĪsá al-Rabaʻī
born: 328
died: 420
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - علي بن عيسى بن الفرج
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/163
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/686
    for:
      - name
      - born
      - died
review:
  status: model-labelled

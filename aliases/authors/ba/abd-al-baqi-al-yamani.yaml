id: abd-al-baqi-al-yamani
name:
  ar: عبد الباقي اليماني
  en: Abd al-Baqi al-Yamani
  translit: ʻAbd al-Bāqī al-Yamānī
born: 680
died: 743 or 744
prominence: 2
fields:
  - litterateur
  - historian
regions:
  - yemen
  - egypt
aliases:
  full:
    - عبد الباقي بن عبد المجيد بن عبد الله
  kunya:
    - أبو المحاسن
  laqab:
    - تاج الدين
  nisba:
    - المخزومي
    - المكي
ids:
  tdv: yemeni
sources:
  - work: kahhala
    at: 5/73
    for:
      - name
      - born
    says:
      died: 744
  - work: hadiyya
    at: 1/495
    for:
      - name
      - born
    says:
      died: 743
  - work: tdv
    at: yemeni
    for:
      - name
    says:
      died: 743
  - work: fihrist
    at: person_90059940
    for:
      - name
review:
  status: model-labelled

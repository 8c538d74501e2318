id: abu-ali-al-shalawbin
name:
  ar: أبو علي الشلوبين
  en: Abu Ali al-Shalawbin
  translit: Abū ʻAlī al-Shalawbīn
born: 562
died: 645
prominence: 3
fields:
  - grammarian
regions:
  - andalus
aliases:
  known-as:
    - الشلوبيني
  full:
    - عمر بن محمد بن عمر
  nisba:
    - الأزدي
    - الإشبيلي
ids:
  tdv: selevbin
sources:
  - work: kahhala
    at: 7/316
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/786
    for:
      - name
      - born
      - died
  - work: tdv
    at: selevbin
    for:
      - name
      - born
      - died
review:
  status: model-labelled

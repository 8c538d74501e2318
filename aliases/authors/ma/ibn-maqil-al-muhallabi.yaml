id: ibn-maqil-al-muhallabi
name:
  ar: ابن معقل المهلبي
  en: Ibn Ma'qil al-Muhallabi
born: 567
died: 644
prominence: 1
regions:
  - syria
aliases:
  full:
    - أحمد بن علي بن معقل
  kunya:
    - أبو العباس
  laqab:
    - عز الدين
  nisba:
    - الأزدي
    - المهلبي
ids:
  shamela: 2346
  openiti: 0644IbnCaliCizzDinMuhallabi
sources:
  - work: kahhala
    at: 2/24
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/94
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

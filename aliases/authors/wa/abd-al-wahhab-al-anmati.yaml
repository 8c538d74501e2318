id: abd-al-wahhab-al-anmati
name:
  ar: عبد الوهاب الأنماطي
  en: Abd al-Wahhab al-Anmati
  translit: ʻAbd al-Wahhāb al-Anmāṭī
born: 462
died: 538
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الوهاب بن المبارك بن أحمد
  kunya:
    - أبو البركات
  nisba:
    - البغدادي
ids:
  tdv: enmati
sources:
  - work: kahhala
    at: 6/227
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/638
    for:
      - name
      - born
      - died
  - work: tdv
    at: enmati
    for:
      - name
      - died
review:
  status: model-labelled

id: ata-ibn-abi-rabah
name:
  ar: عطاء بن أبي رباح
  en: Ata ibn Abi Rabah
  translit: ʻAṭāʼ ibn Abī Rabāḥ
died: 114
prominence: 4
fields:
  - jurist
  - traditionist
regions:
  - hijaz
teachers:
  - ibn-abbas
aliases:
  full:
    - عطاء بن أسلم بن صفوان
  kunya:
    - أبو محمد
  nisba:
    - المكي
ids:
  tdv: ata-b-ebu-rebah
sources:
  - work: kahhala
    at: 6/283
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/664
    for:
      - name
    says:
      died: 115
  - work: taqrib
    at: "4591"
    for:
      - name
      - died
  - work: tdv
    at: ata-b-ebu-rebah
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled

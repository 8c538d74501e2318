id: abu-zakariyya-al-azdi
name:
  ar: أبو زكريا الأزدي
  en: Abu Zakariyya al-Azdi
  translit: Abū Zakarīyā al-Azdī
died: 334
prominence: 2
fields:
  - historian
  - traditionist
regions:
  - jazira
aliases:
  full:
    - يزيد بن محمد بن إياس
  nisba:
    - الموصلي
ids:
  tdv: ezdi-yezid-b-muhammed
sources:
  - work: kahhala
    at: 13/238
    for:
      - name
      - died
  - work: hadiyya
    at: 2/536
    for:
      - name
      - died
  - work: tdv
    at: ezdi-yezid-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled

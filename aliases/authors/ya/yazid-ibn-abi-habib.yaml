id: yazid-ibn-abi-habib
name:
  ar: يزيد بن أبي حبيب
  en: Yazid ibn Abi Habib
died: 128
prominence: 2
regions:
  - egypt
aliases:
  full:
    - يزيد بن سويد
  kunya:
    - أبو رجاء
  nisba:
    - الأزدي
    - المصري
ids:
  shamela: 2262
  openiti: 0128IbnAbiHabibMisri
  tdv: yezid-b-ebu-habib
sources:
  - work: taqrib
    at: "7701"
    for:
      - name
      - died
  - work: tdv
    at: yezid-b-ebu-habib
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

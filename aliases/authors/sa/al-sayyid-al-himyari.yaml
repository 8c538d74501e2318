id: al-sayyid-al-himyari
name:
  ar: السيد الحميري
  en: al-Sayyid al-Himyari
born: 105
died: 173
prominence: 2
regions:
  - iraq
aliases:
  full:
    - إسماعيل بن محمد بن يزيد
  kunya:
    - أبو هاشم
  nisba:
    - الحميري
ids:
  tdv: seyyid-el-himyeri
note: Poet of Basra and Kufa, known for his verse in praise of the Prophet's family.
sources:
  - work: kahhala
    at: 2/294
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/206
    for:
      - name
      - born
      - died
  - work: tdv
    at: seyyid-el-himyeri
    for:
      - name
      - born
      - died
review:
  status: model-labelled

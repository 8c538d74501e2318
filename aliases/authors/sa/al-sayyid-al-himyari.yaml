id: al-sayyid-al-himyari
name:
  ar: السيد الحميري
  en: al-Sayyid al-Himyari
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
note: Poet of Basra and Kufa, known for his verse in praise of the Prophet's family.
review:
  status: model-labelled

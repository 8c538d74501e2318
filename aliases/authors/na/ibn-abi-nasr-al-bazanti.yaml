id: ibn-abi-nasr-al-bazanti
name:
  ar: ابن أبي نصر البزنطي
  en: Ibn Abi Nasr al-Bazanti
  translit: Ibn Abī Naṣr al-Bazanṭī
died: 221
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد
  kunya:
    - أبو جعفر
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 2/104
    for:
      - name
      - died
  - work: hadiyya
    at: 1/47
    for:
      - name
      - died
review:
  status: model-labelled

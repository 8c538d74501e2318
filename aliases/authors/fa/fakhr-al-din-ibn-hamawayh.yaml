id: fakhr-al-din-ibn-hamawayh
name:
  ar: فخر الدين ابن حمويه
  en: Fakhr al-Din Ibn Hamawayh
  translit: Fakhr al-Dīn Ibn Ḥamawayh
died: 647
prominence: 2
fields:
  - statesman
regions:
  - egypt
aliases:
  full:
    - يوسف بن محمد بن عمر
  nisba:
    - الجويني
ids:
  tdv: ibn-hameveyh-fahreddin
sources:
  - work: kahhala
    at: 13/331
    for:
      - name
      - died
  - work: tdv
    at: ibn-hameveyh-fahreddin
    for:
      - name
      - died
review:
  status: model-labelled

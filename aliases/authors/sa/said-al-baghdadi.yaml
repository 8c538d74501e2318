id: said-al-baghdadi
name:
  ar: صاعد البغدادي
  en: Sa'id al-Baghdadi
  translit: Ṣāʻid al-Baghdādī
died: 417
prominence: 2
fields:
  - philologist
  - litterateur
regions:
  - andalus
aliases:
  full:
    - صاعد بن الحسن بن عيسى
  kunya:
    - أبو العلاء
  nisba:
    - الربعي
sources:
  - work: kahhala
    at: 4/318
    for:
      - name
      - died
  - work: hadiyya
    at: 1/421
    for:
      - name
      - died
review:
  status: model-labelled

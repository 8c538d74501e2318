id: hafs-ibn-sulayman
name:
  ar: حفص بن سليمان
  en: Hafs ibn Sulayman
  translit: Ḥafṣ ibn Sulaymān
died: 180
prominence: 4
fields:
  - reciter
regions:
  - iraq
teachers:
  - asim-ibn-abi-al-najud
aliases:
  kunya:
    - أبو عمر
  nisba:
    - الأسدي
    - الكوفي
ids:
  tdv: hafs-b-suleyman
sources:
  - work: taqrib
    at: "1405"
    for:
      - name
      - died
  - work: tdv
    at: hafs-b-suleyman
    for:
      - name
      - died
review:
  status: model-labelled

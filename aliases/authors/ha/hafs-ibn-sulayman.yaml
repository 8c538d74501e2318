id: hafs-ibn-sulayman
name:
  ar: حفص بن سليمان
  en: Hafs ibn Sulayman
  translit: Ḥafṣ ibn Sulaymān
died: 180
prominence: 4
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: ibn-al-kindi
name:
  ar: ابن الكندي
  en: Ibn al-Kindi
died: after 355
prominence: 1
regions:
  - egypt
aliases:
  full:
    - عمر بن محمد بن يوسف
  nisba:
    - الكندي
ids:
  shamela: 751
note: Son of the historian Abu Umar al-Kindi, with whom he is often confused.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-al-muqaddar-al-asbahani
name:
  ar: ابن المقدر الأصبهاني
  en: Ibn al-Muqaddar al-Asbahani
died: 442
prominence: 1
tradition: mutazili
fields:
  - grammarian
  - theologian
regions:
  - iraq
aliases:
  full:
    - منصور بن محمد بن عبد الله
  kunya:
    - أبو الفتح
  nisba:
    - التميمي
    - الأصبهاني
sources:
  - work: kahhala
    at: 13/21
    for:
      - name
      - died
review:
  status: model-labelled

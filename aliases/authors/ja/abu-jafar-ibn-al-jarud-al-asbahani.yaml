id: abu-jafar-ibn-al-jarud-al-asbahani
name:
  ar: أبو جعفر ابن الجارود الأصبهاني
  en: Abu Ja'far Ibn al-Jarud al-Asbahani
died: 299
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - أحمد بن علي بن محمد بن الجارود
  kunya:
    - أبو جعفر
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 2/19
    for:
      - name
      - died
review:
  status: model-labelled

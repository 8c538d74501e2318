id: shams-al-aimma-al-halwani
name:
  ar: شمس الأئمة الحلواني
  en: Shams al-A'imma al-Halwani
  translit: Shams al-Aʼimmah al-Ḥalwānī
died: about 452
prominence: 3
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - عبد العزيز بن أحمد
  kunya:
    - أبو محمد
ids:
  tdv: halvani
sources:
  - work: tdv
    at: halvani
    for:
      - name
review:
  status: model-labelled

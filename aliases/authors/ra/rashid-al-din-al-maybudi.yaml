id: rashid-al-din-al-maybudi
name:
  ar: رشيد الدين الميبدي
  en: Rashid al-Din al-Maybudi
died: after 520
prominence: 2
regions:
  - iran
aliases:
  kunya:
    - أبو الفضل
ids:
  tdv: residuddin-i-meybudi
sources:
  - work: tdv
    at: residuddin-i-meybudi
    for:
      - name
review:
  status: model-labelled

id: shuba-ibn-al-hajjaj
name:
  ar: شعبة بن الحجاج
  en: Shu'ba ibn al-Hajjaj
  translit: Shuʻbah ibn al-Ḥajjāj
died: 160
prominence: 4
regions:
  - iraq
aliases:
  kunya:
    - أبو بسطام
  nisba:
    - العتكي
ids:
  tdv: sube-b-haccac
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: al-qadi-abd-al-jabbar
name:
  ar: القاضي عبد الجبار
  en: al-Qadi Abd al-Jabbar
died: 415
prominence: 4
aliases:
  full:
    - عبد الجبار بن أحمد بن عبد الجبار
  kunya:
    - أبو الحسن
  nisba:
    - الهمذاني
    - الأسدآبادي
    - المعتزلي
ids:
  shamela: 1367
  openiti: 0415QadiCabdJabbar
  wikidata: Q3773706
review:
  status: model-labelled

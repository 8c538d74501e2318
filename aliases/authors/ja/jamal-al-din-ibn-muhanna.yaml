id: jamal-al-din-ibn-muhanna
name:
  ar: جمال الدين ابن مهنا
  en: Jamal al-Din Ibn Muhanna
died: 682
prominence: 1
fields:
  - philologist
  - historian
regions:
  - iraq
aliases:
  kunya:
    - أبو الفضل
  nisba:
    - الحلي
ids:
  tdv: ibn-muhenna
sources:
  - work: tdv
    at: ibn-muhenna
    for:
      - name
      - died
review:
  status: model-labelled

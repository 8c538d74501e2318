id: ahmad-ibn-umar-al-udhri
name:
  ar: أحمد بن عمر العذري
  en: Ahmad ibn Umar al-Udhri
  translit: Aḥmad ibn ʻUmar al-ʻUdhrī
died: 478
prominence: 2
fields:
  - traditionist
  - geographer
regions:
  - andalus
aliases:
  known-as:
    - ابن الدلائي
  full:
    - أحمد بن عمر بن أنس
  kunya:
    - أبو العباس
  nisba:
    - الدلائي
ids:
  openiti: 0478Cudhri
  tdv: ibnud-delai
sources:
  - work: kahhala
    at: 2/29
    for:
      - name
      - died
  - work: hadiyya
    at: 1/80
    for:
      - name
      - died
  - work: openiti
    at: 0478Cudhri
    for:
      - name
      - died
  - work: tdv
    at: ibnud-delai
    for:
      - name
      - died
review:
  status: model-labelled

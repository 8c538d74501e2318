id: ahmad-ibn-umar-al-zaylai
name:
  ar: أحمد بن عمر الزيلعي
  en: Ahmad ibn Umar al-Zayla'i
  translit: Aḥmad ibn ʻUmar al-Zaylaʻī
died: 704
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - أحمد بن عمر
  nisba:
    - العقيلي
sources:
  - work: kahhala
    at: 2/31
    for:
      - name
      - died
  - work: hadiyya
    at: 1/102
    for:
      - name
      - died
review:
  status: model-labelled

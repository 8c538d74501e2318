id: abd-al-rahman-al-anisi
name:
  ar: عبد الرحمن الآنسي
  en: Abd al-Rahman al-Anisi
  translit: ʻAbd al-Raḥmān al-Ānisī
born: 1168
died: 1250
prominence: 2
fields:
  - poet
regions:
  - yemen
aliases:
  full:
    - عبد الرحمن بن يحيى
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 5/198
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/557
    for:
      - name
      - born
      - died
review:
  status: model-labelled

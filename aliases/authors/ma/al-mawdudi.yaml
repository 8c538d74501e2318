id: al-mawdudi
name:
  ar: أبو الأعلى المودودي
  en: Abu al-A'la al-Mawdudi
  translit: Abū al-Aʻlá al-Mawdūdī
born: 1321
died: 1399
prominence: 5
tradition: sunni
fields:
  - thinker
  - exegete
regions:
  - south-asia
aliases:
  known-as:
    - المودودي
  full:
    - أبو الأعلى بن أحمد حسن
  kunya:
    - أبو الأعلى
  nisba:
    - المودودي
ids:
  shamela: 197
  lc: n79081477
note: Political thinker and Qur'an commentator in India and Pakistan, founder of the Jamaat-e-Islami.
sources:
  - work: takmila
    at: "83"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: aisha-al-taymuriyya
name:
  ar: عائشة التيمورية
  en: Aisha al-Taymuriyya
  translit: ʻĀʼishah al-Taymūrīyah
born: 1256
died: 1320
prominence: 3
fields:
  - poet
regions:
  - egypt
aliases:
  known-as:
    - عائشة تيمور
sources:
  - work: kahhala
    at: 5/55
    for:
      - name
      - born
      - died
review:
  status: model-labelled

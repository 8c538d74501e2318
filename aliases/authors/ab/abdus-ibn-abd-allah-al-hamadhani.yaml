id: abdus-ibn-abd-allah-al-hamadhani
name:
  ar: عبدوس بن عبد الله الهمذاني
  en: Abdus ibn Abd Allah al-Hamadhani
died: 490
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - عبدوس بن عبد الله بن عبدوس
  kunya:
    - أبو الفتح
  nisba:
    - الهمذاني
    - الروذباري
sources:
  - work: kahhala
    at: 6/233
    for:
      - name
      - died
  - work: hadiyya
    at: 1/644
    for:
      - name
      - died
review:
  status: model-labelled

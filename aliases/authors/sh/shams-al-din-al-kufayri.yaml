id: shams-al-din-al-kufayri
name:
  ar: شمس الدين الكفيري
  en: Shams al-Din al-Kufayri
  translit: Shams al-Dīn al-Kufayrī
died: 831
prominence: 2
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن موسى
  kunya:
    - أبو عبد الله
  nisba:
    - العجلوني
ids:
  tdv: acluni-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 9/23
    for:
      - name
      - died
  - work: hadiyya
    at: 2/186
    for:
      - name
      - died
  - work: tdv
    at: acluni-muhammed-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled

id: muhammad-ibn-jafar-al-kattani
name:
  ar: محمد بن جعفر الكتاني
  en: Muhammad ibn Ja'far al-Kattani
  translit: Muḥammad ibn Jaʻfar al-Kattānī
born: about 1274
died: 1345
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
regions:
  - morocco
aliases:
  known-as:
    - الكتاني
  full:
    - محمد بن جعفر بن إدريس
  kunya:
    - أبو عبد الله
  nisba:
    - الكتاني
    - الحسني
    - الإدريسي
    - الفاسي
ids:
  shamela: 320
  openiti: 1345IbnJacfarKattani
  wikidata: Q6893480
sources:
  - work: kahhala
    at: 9/150
    for:
      - name
      - died
  - work: zirikli
    at: الكتاني، محمد بن جعفر
    for:
      - name
      - died
    says:
      born: 1274
  - work: shamela
    for:
      - died
review:
  status: model-labelled

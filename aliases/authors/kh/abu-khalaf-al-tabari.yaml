id: abu-khalaf-al-tabari
name:
  ar: أبو خلف الطبري
  en: Abu Khalaf al-Tabari
  translit: Abū Khalaf al-Ṭabarī
died: about 470
prominence: 1
school: shafii
fields:
  - jurist
  - sufi
aliases:
  full:
    - محمد بن عبد الملك بن خلف
  nisba:
    - السلمي
sources:
  - work: kahhala
    at: 10/256
    for:
      - name
    says:
      died: 470
  - work: hadiyya
    at: 2/73
    for:
      - name
    says:
      died: 470
review:
  status: model-labelled

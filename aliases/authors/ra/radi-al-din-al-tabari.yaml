id: radi-al-din-al-tabari
name:
  ar: رضي الدين الطبري
  en: Radi al-Din al-Tabari
born: 636
died: 722
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - hijaz
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم بن أبي بكر بن محمد
  kunya:
    - أبو إسحاق
  laqab:
    - رضي الدين
  nisba:
    - الطبري
    - المكي
sources:
  - work: kahhala
    at: 1/79
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/13
    for:
      - name
      - died
review:
  status: model-labelled

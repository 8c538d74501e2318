id: abu-ishaq-al-askari
name:
  ar: أبو إسحاق العسكري
  en: Abu Ishaq al-Askari
died: after 282
prominence: 1
aliases:
  full:
    - إبراهيم بن حرب
  kunya:
    - أبو إسحاق
  nisba:
    - العسكري
    - السمسار
ids:
  shamela: 1875
  openiti: 0282IbnHarbCaskari
sources:
  - work: kahhala
    at: 1/19
    for:
      - died
  - work: hadiyya
    at: 1/4
    for:
      - name
    says:
      died: 282
  - work: shamela
    for:
      - died
review:
  status: model-labelled

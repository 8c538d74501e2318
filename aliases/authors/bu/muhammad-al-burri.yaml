id: muhammad-al-burri
name:
  ar: محمد البري
  en: Muhammad al-Burri
died: after 645
prominence: 1
aliases:
  full:
    - محمد بن أبي بكر بن عبد الله بن موسى
  nisba:
    - الأنصاري
    - التلمساني
    - البري
ids:
  shamela: 461
  openiti: 0645TilimsaniBurri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

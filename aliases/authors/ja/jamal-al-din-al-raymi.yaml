id: jamal-al-din-al-raymi
name:
  ar: جمال الدين الريمي
  en: Jamal al-Din al-Raymi
died: 792
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  full:
    - محمد بن عبد الله بن أبي بكر
  nisba:
    - الريمي
    - الحثيثي
ids:
  shamela: 2514
  openiti: 0792IbnCabdAllahRimiSardafi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

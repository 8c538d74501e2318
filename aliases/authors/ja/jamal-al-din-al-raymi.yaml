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
  - work: kahhala
    at: 10/203
    for:
      - name
      - school
    says:
      died: 791
  - work: hadiyya
    at: 2/173
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: al-bazzar
name:
  ar: البزار
  en: al-Bazzar
  translit: al-Bazzār
born: after 210
died: 292
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن عمرو بن عبد الخالق
  kunya:
    - أبو بكر
  nisba:
    - البزار
    - العتكي
    - البصري
ids:
  shamela: 289
  openiti: 0292AbuBakrBazzar
  tdv: bezzar
sources:
  - work: kahhala
    at: 2/36
    for:
      - name
      - died
    says:
      born: 210
  - work: hadiyya
    at: 1/54
    for:
      - name
      - died
  - work: tdv
    at: bezzar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-al-tahir-ibn-bashir
name:
  ar: أبو الطاهر ابن بشير
  en: Abu al-Tahir Ibn Bashir
died: after 536
prominence: 2
school: maliki
regions:
  - ifriqiya
aliases:
  full:
    - إبراهيم بن عبد الصمد بن بشير
  kunya:
    - أبو الطاهر
  nisba:
    - التنوخي
    - المهدوي
ids:
  shamela: 2603
  openiti: 0536AbuTahirTanukhi
sources:
  - work: kahhala
    at: 1/48
    says:
      died: alive in 526
  - work: shamela
    for:
      - died
review:
  status: model-labelled

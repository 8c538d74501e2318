id: abu-tahir-al-mukhallis
name:
  ar: أبو طاهر المخلص
  en: Abu Tahir al-Mukhallis
died: 393
prominence: 2
regions:
  - iraq
teachers:
  - abu-al-qasim-al-baghawi
aliases:
  full:
    - محمد بن عبد الرحمن بن العباس بن عبد الرحمن بن زكريا
  kunya:
    - أبو طاهر
  laqab:
    - المخلص
  nisba:
    - البغدادي
ids:
  shamela: 534
  openiti: 0393AbuTahirMukhallis
sources:
  - work: kahhala
    at: 10/140
    for:
      - died
  - work: hadiyya
    at: 2/57
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

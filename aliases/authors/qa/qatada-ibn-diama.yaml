id: qatada-ibn-diama
name:
  ar: قتادة بن دعامة
  en: Qatada ibn Di'ama
  translit: Qatādah ibn Diʻāmah
born: 60 or 61
died: 117 or 118
prominence: 3
regions:
  - iraq
teachers:
  - al-hasan-al-basri
aliases:
  known-as:
    - قتادة
  full:
    - قتادة بن دعامة بن قتادة
  kunya:
    - أبو الخطاب
  nisba:
    - السدوسي
    - البصري
ids:
  shamela: 46
  openiti: 0117IbnDicamaSadusi
  wikidata: Q2121486
  tdv: katade-b-diame
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - teachers
review:
  status: model-labelled

id: nuaym-ibn-hammad
name:
  ar: نعيم بن حماد
  en: Nu'aym ibn Hammad
  translit: Nuʻaym ibn Ḥammād
died: 228
prominence: 3
tradition: sunni
regions:
  - egypt
teachers:
  - ibn-al-mubarak
  - sufyan-ibn-uyayna
aliases:
  full:
    - نعيم بن حماد بن معاوية
  kunya:
    - أبو عبد الله
  nisba:
    - المروزي
    - الخزاعي
ids:
  shamela: 183
  openiti: 0228IbnHammadKhuzaci
  wikidata: Q1650356
  tdv: nuaym-b-hammad
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled

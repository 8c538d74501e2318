id: nuaym-ibn-hammad
name:
  ar: نعيم بن حماد
  en: Nu'aym ibn Hammad
  translit: Nuʻaym ibn Ḥammād
died: 228
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 13/113
    for:
      - name
    says:
      died: 229
  - work: hadiyya
    at: 2/497
    for:
      - name
      - died
  - work: zirikli
    at: نعيم بن حماد
    for:
      - name
      - died
  - work: taqrib
    at: "7166"
    for:
      - name
      - died
  - work: tdv
    at: nuaym-b-hammad
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled

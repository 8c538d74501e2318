id: diya-al-din-al-maqdisi
name:
  ar: ضياء الدين المقدسي
  en: Diya al-Din al-Maqdisi
  translit: Ḍiyāʼ al-Dīn al-Maqdisī
born: 569
died: 643
prominence: 3
school: hanbali
tradition: sunni
regions:
  - syria
teachers:
  - abd-al-ghani-al-maqdisi
  - ibn-qudama
  - ibn-al-jawzi
aliases:
  known-as:
    - الضياء المقدسي
  full:
    - محمد بن عبد الواحد بن أحمد
  kunya:
    - أبو عبد الله
  laqab:
    - ضياء الدين
  nisba:
    - المقدسي
    - السعدي
    - الحنبلي
ids:
  shamela: 603
  openiti: 0643DiyaDinMaqdisi
  wikidata: Q5285014
  tdv: ziyaeddin-el-makdisi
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

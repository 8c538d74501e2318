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
fields:
  - traditionist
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
  - work: kahhala
    at: 10/263
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/123
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ضياء الدين المقدسي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ziyaeddin-el-makdisi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: majd-al-din-ibn-taymiyya
name:
  ar: مجد الدين ابن تيمية
  en: Majd al-Din Ibn Taymiyya
  translit: Majd al-Dīn ibn Taymīyah
born: about 590
died: 652
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - jazira
aliases:
  known-as:
    - المجد ابن تيمية
    - ابن تيمية الجد
  full:
    - عبد السلام بن عبد الله بن الخضر
  kunya:
    - أبو البركات
  laqab:
    - مجد الدين
  nisba:
    - الحراني
    - الحنبلي
ids:
  shamela: 988
  openiti: 0652IbnTaymiyyaMajdDin
  wikidata: Q6534991
  tdv: ibn-teymiyye-mecduddin
note: Hanbali jurist of Harran, grandfather of Taqi al-Din Ibn Taymiyya.
sources:
  - work: kahhala
    at: 5/227
    for:
      - name
      - school
    says:
      born: 590
      died: 653
  - work: hadiyya
    at: 1/570
    for:
      - name
      - died
      - school
    says:
      born: 590
  - work: zirikli
    at: ابن تيمية
    for:
      - name
      - died
    says:
      born: 590
  - work: tdv
    at: ibn-teymiyye-mecduddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

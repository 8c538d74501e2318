id: abd-al-malik-ibn-habib
name:
  ar: عبد الملك بن حبيب
  en: Abd al-Malik ibn Habib
  translit: ʻAbd al-Malik ibn Ḥabīb
born: about 174
died: 238
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - andalus
aliases:
  known-as:
    - ابن حبيب
  full:
    - عبد الملك بن حبيب بن سليمان
  kunya:
    - أبو مروان
  nisba:
    - السلمي
    - الإلبيري
    - القرطبي
    - الأندلسي
    - المالكي
ids:
  shamela: 1781
  openiti: 0238IbnHabibQurtubi
  wikidata: Q12223823
  viaf: "100258612"
  tdv: ibn-habib-es-sulemi
sources:
  - work: kahhala
    at: 6/181
    for:
      - name
      - died
      - school
    says:
      born: 180
  - work: hadiyya
    at: 1/624
    for:
      - name
      - died
      - school
    says:
      born: 174
  - work: zirikli
    at: عبد الملك بن حبيب
    for:
      - name
      - died
    says:
      born: 174
  - work: taqrib
    at: "4174"
    for:
      - name
    says:
      died: 239
  - work: tdv
    at: ibn-habib-es-sulemi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

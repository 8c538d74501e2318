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
  tdv: ibn-habib-es-sulemi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

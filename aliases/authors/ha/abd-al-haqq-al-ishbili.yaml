id: abd-al-haqq-al-ishbili
name:
  ar: عبد الحق الإشبيلي
  en: Abd al-Haqq al-Ishbili
  translit: ʻAbd al-Ḥaqq al-Ishbīlī
born: 510 or 514
died: 581
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
regions:
  - andalus
  - maghrib
aliases:
  known-as:
    - ابن الخراط
  full:
    - عبد الحق بن عبد الرحمن بن عبد الله
  kunya:
    - أبو محمد
  nisba:
    - الإشبيلي
    - الأزدي
    - الأندلسي
ids:
  shamela: 659
  openiti: 0581IbnKharratIshbili
  wikidata: Q12222548
  tdv: ibnul-harrat
sources:
  - work: kahhala
    at: 5/92
    for:
      - name
    says:
      born: 510
      died: 582
  - work: hadiyya
    at: 1/503
    for:
      - name
      - school
    says:
      born: 510
      died: 582
  - work: tdv
    at: ibnul-harrat
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

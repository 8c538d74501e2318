id: ibn-al-hajj-al-tujibi
name:
  ar: ابن الحاج التجيبي
  en: Ibn al-Hajj al-Tujibi
born: 458
died: 529
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  known-as:
    - ابن الحاج القرطبي
  full:
    - محمد بن أحمد بن خلف
  nisba:
    - التجيبي
sources:
  - work: kahhala
    at: 8/258
    for:
      - name
      - born
      - died
review:
  status: model-labelled

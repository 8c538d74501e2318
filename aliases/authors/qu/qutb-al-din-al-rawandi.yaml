id: qutb-al-din-al-rawandi
name:
  ar: قطب الدين الراوندي
  en: Qutb al-Din al-Rawandi
died: 573
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  full:
    - سعيد بن هبة الله
ids:
  openiti: 0573IbnHibatAllahQutbDinRawandi
  tdv: kutbuddin-er-ravendi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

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
  - work: kahhala
    at: 4/233
    for:
      - name
      - died
  - work: hadiyya
    at: 1/392
    for:
      - name
      - died
  - work: tdv
    at: kutbuddin-er-ravendi
    for:
      - name
      - died
review:
  status: model-labelled

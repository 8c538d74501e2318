id: abu-al-mawahib-al-shadhili
name:
  ar: أبو المواهب الشاذلي
  en: Abu al-Mawahib al-Shadhili
born: 820
died: 882
prominence: 2
school: maliki
aliases:
  known-as:
    - ابن زغدان
    - الشاذلي التونسي
  full:
    - محمد بن أحمد بن محمد بن داود
  nisba:
    - التونسي
    - الوفائي
ids:
  shamela: 604
  openiti: 0882IbnAhmadShadhiliTunisi
sources:
  - work: kahhala
    at: 9/5
    for:
      - name
      - born
      - school
    says:
      died: 881
  - work: hadiyya
    at: 2/209
    for:
      - name
      - school
    says:
      died: 881
  - work: shamela
    for:
      - died
review:
  status: model-labelled

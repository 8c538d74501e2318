id: taj-al-din-ibn-al-turkumani
name:
  ar: تاج الدين ابن التركماني
  en: Taj al-Din Ibn al-Turkumani
  translit: Tāj al-Dīn Ibn al-Turkumānī
died: 744
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن التركماني
  full:
    - أحمد بن عثمان بن إبراهيم
  kunya:
    - أبو العباس
  nisba:
    - المارديني
ids:
  tdv: ibnut-turkmani-taceddin
sources:
  - work: kahhala
    at: 1/309
    for:
      - name
      - died
  - work: hadiyya
    at: 1/109
    for:
      - name
      - died
  - work: tdv
    at: ibnut-turkmani-taceddin
    for:
      - name
      - died
review:
  status: model-labelled

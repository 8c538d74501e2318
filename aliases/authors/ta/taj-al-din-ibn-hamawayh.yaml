id: taj-al-din-ibn-hamawayh
name:
  ar: تاج الدين ابن حمويه
  en: Taj al-Din Ibn Hamawayh
  translit: Tāj al-Dīn Ibn Ḥamawayh
died: 642
prominence: 2
school: shafii
fields:
  - historian
  - sufi
regions:
  - syria
aliases:
  full:
    - عبد الله بن عمر بن علي
  kunya:
    - أبو محمد
  nisba:
    - السرخسي
    - الدمشقي
ids:
  tdv: ibn-hameveyh-taceddin
sources:
  - work: kahhala
    at: 6/96
    for:
      - name
      - died
  - work: hadiyya
    at: 1/461
    for:
      - name
    says:
      died: 653
  - work: tdv
    at: ibn-hameveyh-taceddin
    for:
      - name
      - died
review:
  status: model-labelled

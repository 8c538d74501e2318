id: taj-al-din-al-subki
name:
  ar: تاج الدين السبكي
  en: Taj al-Din al-Subki
  translit: Tāj al-Dīn al-Subkī
born: 727
died: 771
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - jurist
  - historian
  - legal-theorist
regions:
  - syria
teachers:
  - taqi-al-din-al-subki
  - al-dhahabi
  - al-mizzi
  - abu-hayyan-al-andalusi
aliases:
  known-as:
    - السبكي
    - ابن السبكي
    - التاج السبكي
    - تاج الدين ابن السبكي
  full:
    - عبد الوهاب بن علي بن عبد الكافي
  kunya:
    - أبو نصر
  laqab:
    - تاج الدين
  nisba:
    - السبكي
    - الشافعي
ids:
  shamela: 723
  openiti: 0771TajDinSubki
  wikidata: Q12201802
  viaf: "40175990"
  lc: n84020872
  tdv: subki-taceddin
note: Biographer of the Shafi'is and chief judge of Damascus, son of Taqi al-Din al-Subki.
sources:
  - work: kahhala
    at: 6/225
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/639
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: subki-taceddin
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

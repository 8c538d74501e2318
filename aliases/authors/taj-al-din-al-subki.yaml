id: taj-al-din-al-subki
name:
  ar: تاج الدين السبكي
  en: Taj al-Din al-Subki
died: 771
prominence: 4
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
review:
  status: model-labelled

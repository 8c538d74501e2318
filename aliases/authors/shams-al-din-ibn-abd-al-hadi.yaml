id: shams-al-din-ibn-abd-al-hadi
name:
  ar: شمس الدين ابن عبد الهادي
  en: Shams al-Din Ibn Abd al-Hadi
died: 744
prominence: 3
aliases:
  known-as:
    - ابن عبد الهادي
  full:
    - محمد بن أحمد بن عبد الهادي
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
    - الحنبلي
ids:
  shamela: 79
  openiti: 0744IbnCabdHadi
  wikidata: Q12240197
review:
  status: model-labelled

id: majd-al-din-ibn-taymiyya
name:
  ar: مجد الدين ابن تيمية
  en: Majd al-Din Ibn Taymiyya
died: 652
prominence: 3
aliases:
  known-as:
    - المجد ابن تيمية
    - ابن تيمية الجد
  full:
    - عبد السلام بن عبد الله بن الخضر
  kunya:
    - أبو البركات
  laqab:
    - مجد الدين
  nisba:
    - الحراني
    - الحنبلي
ids:
  shamela: 988
  openiti: 0652IbnTaymiyyaMajdDin
  wikidata: Q6534991
review:
  status: model-labelled

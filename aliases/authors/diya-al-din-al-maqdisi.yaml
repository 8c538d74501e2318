id: diya-al-din-al-maqdisi
name:
  ar: ضياء الدين المقدسي
  en: Diya al-Din al-Maqdisi
died: 643
prominence: 3
aliases:
  known-as:
    - الضياء المقدسي
  full:
    - محمد بن عبد الواحد بن أحمد
  kunya:
    - أبو عبد الله
  laqab:
    - ضياء الدين
  nisba:
    - المقدسي
    - السعدي
    - الحنبلي
ids:
  shamela: 603
  openiti: 0643DiyaDinMaqdisi
  wikidata: Q5285014
review:
  status: model-labelled

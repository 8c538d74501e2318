id: ala-al-din-al-samarqandi
name:
  ar: علاء الدين السمرقندي
  en: Ala al-Din al-Samarqandi
died: about 540
prominence: 3
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو بكر
  laqab:
    - علاء الدين
  nisba:
    - السمرقندي
    - الحنفي
ids:
  shamela: 426
  openiti: 0540IbnAhmadCalaDinSamarqandi
  wikidata: Q31303123
review:
  status: model-labelled

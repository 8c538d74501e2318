id: shams-al-din-al-sakhawi
name:
  ar: شمس الدين السخاوي
  en: Shams al-Din al-Sakhawi
died: 902
prominence: 4
aliases:
  known-as:
    - السخاوي
  full:
    - محمد بن عبد الرحمن بن محمد بن أبي بكر
  kunya:
    - أبو الخير
  laqab:
    - شمس الدين
  nisba:
    - السخاوي
    - القاهري
    - الشافعي
ids:
  shamela: 34
  openiti: 0902Sakhawi
  wikidata: Q4120128
review:
  status: model-labelled

id: al-saffarini
name:
  ar: السفاريني
  en: al-Saffarini
died: 1188
prominence: 3
aliases:
  full:
    - محمد بن أحمد بن سالم
  kunya:
    - أبو العون
  laqab:
    - شمس الدين
  nisba:
    - السفاريني
    - النابلسي
    - الحنبلي
ids:
  shamela: 656
  openiti: 1188ShamsDinSaffarini
  wikidata: Q12240064
review:
  status: model-labelled

id: shams-al-din-al-shahrazuri
name:
  ar: شمس الدين الشهرزوري
  en: Shams al-Din al-Shahrazuri
died: after 687
prominence: 2
aliases:
  full:
    - محمد بن محمود
ids:
  openiti: 0687Shahrazuri
  tdv: sehrezuri-muhammed-b-mahmud
review:
  status: model-labelled

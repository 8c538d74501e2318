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
sources:
  - work: kahhala
    at: 11/320
    for:
      - name
    says:
      died: alive in 687
  - work: hadiyya
    at: 2/136
    for:
      - name
  - work: tdv
    at: sehrezuri-muhammed-b-mahmud
    for:
      - name
review:
  status: model-labelled

id: shams-al-din-al-lahiji
name:
  ar: شمس الدين اللاهيجي
  en: Shams al-Din al-Lahiji
  translit: Shams al-Dīn al-Lāhījī
died: 912
prominence: 2
fields:
  - sufi
  - poet
regions:
  - iran
aliases:
  full:
    - محمد بن يحيى بن علي
  nisba:
    - الجيلاني
ids:
  tdv: lahici-muhammed-b-yahya
sources:
  - work: tdv
    at: lahici-muhammed-b-yahya
    for:
      - name
      - died
review:
  status: model-labelled

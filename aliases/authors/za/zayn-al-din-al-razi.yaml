id: zayn-al-din-al-razi
name:
  ar: زين الدين الرازي
  en: Zayn al-Din al-Razi
  translit: Zayn al-Dīn al-Rāzī
died: 666
prominence: 3
school: hanafi
tradition: sunni
fields:
  - philologist
regions:
  - iran
  - anatolia
aliases:
  full:
    - محمد بن أبي بكر بن عبد القادر
  kunya:
    - أبو عبد الله
  laqab:
    - زين الدين
  nisba:
    - الرازي
    - الحنفي
ids:
  shamela: 896
  openiti: 0666IbnAbiBakrZaynDinRazi
  wikidata: Q12240061
  viaf: "69162763"
  tdv: razi-muhammed-b-ebu-bekir
note: Lexicographer, author of Mukhtar al-Sihah.
sources:
  - work: kahhala
    at: 9/112
    for:
      - name
      - school
    says:
      died: alive in 666
  - work: hadiyya
    at: 2/127
    says:
      died: 660
  - work: tdv
    at: razi-muhammed-b-ebu-bekir
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

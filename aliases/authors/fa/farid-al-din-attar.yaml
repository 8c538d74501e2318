id: farid-al-din-attar
name:
  ar: فريد الدين العطار
  en: Farid al-Din al-Attar
  translit: Farīd al-Dīn al-ʻAṭṭār
born: about 540
died: about 618
prominence: 4
fields:
  - poet
  - sufi
regions:
  - khurasan
aliases:
  known-as:
    - العطار
    - Attar of Nishapur
    - عطار نيشابوري
  full:
    - محمد بن إبراهيم
  kunya:
    - أبو حامد
  laqab:
    - فريد الدين
  nisba:
    - العطار
    - النيسابوري
ids:
  viaf: "120724759"
  tdv: attar-feriduddin
note: Persian Sufi poet and hagiographer of Nishapur.
sources:
  - work: kahhala
    at: 8/209
    for:
      - name
    says:
      died: 627
  - work: hadiyya
    at: 2/112
    for:
      - name
    says:
      died: 627
  - work: tdv
    at: attar-feriduddin
    for:
      - name
review:
  status: model-labelled

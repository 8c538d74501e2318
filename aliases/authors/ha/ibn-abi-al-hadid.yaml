id: ibn-abi-al-hadid
name:
  ar: ابن أبي الحديد
  en: Ibn Abi al-Hadid
  translit: Ibn Abī al-Ḥadīd
born: 586
died: 656
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - litterateur
  - historian
regions:
  - iraq
aliases:
  full:
    - عبد الحميد بن هبة الله بن محمد
  kunya:
    - أبو حامد
  laqab:
    - عز الدين
  nisba:
    - المدائني
    - المعتزلي
ids:
  shamela: 629
  openiti: 0656IbnAbiHadid
  wikidata: Q3777146
  viaf: "69031653"
  tdv: ibn-ebul-hadid
sources:
  - work: kahhala
    at: 5/106
    for:
      - name
      - born
    says:
      died: 655
  - work: hadiyya
    at: 1/507
    for:
      - name
      - born
    says:
      died: 655
  - work: zirikli
    at: ابن أبي الحديد
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebul-hadid
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-abi-shayba
name:
  ar: ابن أبي شيبة
  en: Ibn Abi Shayba
  translit: Ibn Abī Shaybah
born: 159
died: 235
prominence: 4
tradition: sunni
fields:
  - traditionist
regions:
  - iraq
teachers:
  - waki-ibn-al-jarrah
  - ibn-al-mubarak
  - sufyan-ibn-uyayna
aliases:
  known-as:
    - أبو بكر بن أبي شيبة
  full:
    - عبد الله بن محمد بن إبراهيم بن عثمان
  kunya:
    - أبو بكر
  nisba:
    - العبسي
    - الكوفي
ids:
  shamela: 225
  openiti: 0235IbnAbiShayba
  wikidata: Q6532914
  tdv: ibn-ebu-seybe-ebu-bekir
note: Abu Bakr, traditionist of Kufa and compiler of the Musannaf.
sources:
  - work: kahhala
    at: 6/107
    for:
      - name
      - died
  - work: hadiyya
    at: 1/440
    for:
      - name
      - died
  - work: taqrib
    at: "3575"
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-seybe-ebu-bekir
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled

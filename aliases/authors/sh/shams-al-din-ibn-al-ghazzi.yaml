id: shams-al-din-ibn-al-ghazzi
name:
  ar: شمس الدين ابن الغزي
  en: Shams al-Din Ibn al-Ghazzi
born: 1096
died: 1167
prominence: 1
aliases:
  full:
    - محمد بن عبد الرحمن
  kunya:
    - أبو المعالي
ids:
  shamela: 740
  openiti: 1167IbnCabdRahmanGhazzi
sources:
  - work: kahhala
    at: 10/140
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/329
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

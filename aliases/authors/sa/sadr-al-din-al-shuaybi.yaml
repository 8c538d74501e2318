id: sadr-al-din-al-shuaybi
name:
  ar: صدر الدين الشعيبي
  en: Sadr al-Din al-Shu'aybi
  translit: Ṣadr al-Dīn al-Shuʻaybī
died: 747
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - محمد بن محمد بن محمد بن زنكي
  nisba:
    - الإسفراييني
sources:
  - work: kahhala
    at: 11/278
    for:
      - name
      - died
  - work: hadiyya
    at: 2/153
    for:
      - name
      - died
review:
  status: model-labelled

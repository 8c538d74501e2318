id: muhammad-husayn-al-tabatabai
name:
  ar: محمد حسين الطباطبائي
  en: Muhammad Husayn al-Tabataba'i
  translit: Muḥammad Ḥusayn al-Ṭabāṭabāʼī
born: 1321
died: 1402
prominence: 4
school: jafari
tradition: twelver
fields:
  - exegete
  - philosopher
regions:
  - iran
aliases:
  known-as:
    - الطباطبائي
    - العلامة الطباطبائي
  full:
    - محمد حسين بن محمد
  nisba:
    - الطباطبائي
    - التبريزي
ids:
  openiti: 1402SayyidTabatabai
note: Twelver exegete and philosopher of Qom.
sources:
  - work: takmila
    at: "476"
    for:
      - name
      - died
disagreements:
  - about: name
    shamela: 2602
    reason: Muhammad Muhammad Husayn, an Egyptian literary historian who died in the same year.
review:
  status: model-labelled

id: siraj-al-din-al-makhzumi-al-rifai
name:
  ar: سراج الدين المخزومي الرفاعي
  en: Siraj al-Din al-Makhzumi al-Rifa'i
  translit: Sirāj al-Dīn al-Makhzūmī al-Rifāʻī
born: 793
died: 885
prominence: 1
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله بن المبارك
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 10/234
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/210
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: rafi-al-din-al-naini
name:
  ar: رفيع الدين النائيني
  en: Rafi al-Din al-Na'ini
  translit: Rafīʻ al-Dīn al-Nāʼīnī
died: 1082
prominence: 2
tradition: twelver
fields:
  - philosopher
regions:
  - iran
aliases:
  known-as:
    - ميرزا رفيعا
  full:
    - محمد بن حيدر
  nisba:
    - الطباطبائي
ids:
  openiti: 1082RaficDinNaini
sources:
  - work: hadiyya
    at: 2/293
    for:
      - name
      - died
  - work: openiti
    at: 1082RaficDinNaini
    for:
      - name
      - died
review:
  status: model-labelled

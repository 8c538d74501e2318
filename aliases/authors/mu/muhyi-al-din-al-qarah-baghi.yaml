id: muhyi-al-din-al-qarah-baghi
name:
  ar: محيي الدين القره باغي
  en: Muhyi al-Din al-Qarah Baghi
  translit: Muḥyī al-Dīn al-Qarah Bāghī
died: 942
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد بن علي
  nisba:
    - الرومي
ids:
  tdv: karabagi
sources:
  - work: kahhala
    at: 11/35
    for:
      - name
      - died
  - work: kahhala
    at: 11/151
    for:
      - name
      - died
  - work: hadiyya
    at: 2/236
    for:
      - name
      - died
  - work: tdv
    at: karabagi
    for:
      - name
      - died
  - work: fihrist
    at: person_51451158
    for:
      - name
review:
  status: model-labelled

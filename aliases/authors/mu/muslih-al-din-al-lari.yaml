id: muslih-al-din-al-lari
name:
  ar: مصلح الدين اللاري
  en: Muslih al-Din al-Lari
  translit: Muṣliḥ al-Dīn al-Lārī
died: 979
prominence: 2
fields:
  - historian
  - philosopher
regions:
  - iran
  - anatolia
aliases:
  full:
    - محمد بن صلاح الدين بن جلال الدين
ids:
  tdv: lari-muslihuddin
sources:
  - work: kahhala
    at: 12/293
    for:
      - name
      - died
  - work: hadiyya
    at: 2/251
    for:
      - name
      - died
  - work: tdv
    at: lari-muslihuddin
    for:
      - name
      - died
  - work: fihrist
    at: person_9700904
    for:
      - name
review:
  status: model-labelled

id: muhibb-al-din-al-hamawi
name:
  ar: محب الدين الحموي
  en: Muhibb al-Din al-Hamawi
died: 1016
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن أبي بكر بن داود
  kunya:
    - أبو الفضل
ids:
  shamela: 776
  openiti: 1016MuhibbDinHamawi
  viaf: "90073600"
sources:
  - work: kahhala
    at: 9/109
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/267
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

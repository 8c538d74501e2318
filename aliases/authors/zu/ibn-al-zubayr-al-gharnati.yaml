id: ibn-al-zubayr-al-gharnati
name:
  ar: ابن الزبير الغرناطي
  en: Ibn al-Zubayr al-Gharnati
born: 627
died: 708
prominence: 2
regions:
  - andalus
aliases:
  full:
    - أحمد بن إبراهيم بن الزبير
  kunya:
    - أبو جعفر
  nisba:
    - الثقفي
    - الغرناطي
ids:
  shamela: 1178
  openiti: 0708IbnIbrahimAbuJacfarGharnati
  tdv: ibnuz-zubeyr-es-sekafi
sources:
  - work: kahhala
    at: 1/138
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/103
    for:
      - name
      - died
  - work: zirikli
    at: ابن الزبير الغرناطي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnuz-zubeyr-es-sekafi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

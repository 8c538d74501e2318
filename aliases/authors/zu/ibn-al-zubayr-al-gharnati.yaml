id: ibn-al-zubayr-al-gharnati
name:
  ar: ابن الزبير الغرناطي
  en: Ibn al-Zubayr al-Gharnati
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

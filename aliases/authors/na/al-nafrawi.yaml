id: al-nafrawi
name:
  ar: النفراوي
  en: al-Nafrawi
died: 1126
prominence: 2
aliases:
  full:
    - أحمد بن غانم بن سالم
    - أحمد بن غنيم بن سالم
  laqab:
    - شهاب الدين
  nisba:
    - النفراوي
    - الأزهري
    - المالكي
ids:
  shamela: 573
  openiti: 1125IbnGhanimAzhariNafrawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

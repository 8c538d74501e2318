id: al-nafrawi
name:
  ar: النفراوي
  en: al-Nafrawi
born: 1043
died: 1126
prominence: 2
school: maliki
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
  - work: kahhala
    at: 2/40
    for:
      - name
      - born
      - school
    says:
      died: 1125
  - work: hadiyya
    at: 1/169
    for:
      - school
    says:
      died: 1125
  - work: shamela
    for:
      - died
review:
  status: model-labelled

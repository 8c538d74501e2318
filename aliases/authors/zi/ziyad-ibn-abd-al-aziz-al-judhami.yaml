id: ziyad-ibn-abd-al-aziz-al-judhami
name:
  ar: زياد بن عبد العزيز الجذامي
  en: Ziyad ibn Abd al-Aziz al-Judhami
born: 348
died: 430
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - andalus
aliases:
  full:
    - زياد بن عبد العزيز بن أحمد بن زياد
  kunya:
    - أبو مروان
  nisba:
    - الجذامي
sources:
  - work: kahhala
    at: 4/188
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/376
    for:
      - name
      - died
review:
  status: model-labelled

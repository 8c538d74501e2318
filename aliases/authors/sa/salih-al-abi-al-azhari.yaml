id: salih-al-abi-al-azhari
name:
  ar: صالح عبد السميع الآبي
  en: Salih Abd al-Sami al-Abi
died: 1335
prominence: 2
school: maliki
aliases:
  known-as:
    - الآبي الأزهري
    - صالح بن عبد السميع الأزهري
  full:
    - صالح بن عبد السميع
  nisba:
    - الآبي
    - الأزهري
    - المالكي
ids:
  shamela: 1046
  openiti: 1335IbnCabdSamicAbiAzhari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

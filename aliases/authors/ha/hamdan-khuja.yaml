id: hamdan-khuja
name:
  ar: حمدان خوجة
  en: Hamdan Khuja
died: 1255
prominence: 2
regions:
  - maghrib
aliases:
  full:
    - حمدان بن عثمان
  exonym:
    - Hamdan Khodja
ids:
  shamela: 2650
  openiti: 1255HamdanKhwaja
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

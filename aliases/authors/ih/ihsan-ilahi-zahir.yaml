id: ihsan-ilahi-zahir
name:
  ar: إحسان إلهي ظهير
  en: Ihsan Ilahi Zahir
died: 1407
prominence: 2
tradition: sunni
regions:
  - south-asia
aliases:
  regional:
    - Ehsan Elahi Zaheer
ids:
  shamela: 2345
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

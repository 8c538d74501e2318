id: ihsan-ilahi-zahir
name:
  ar: إحسان إلهي ظهير
  en: Ihsan Ilahi Zahir
born: 1360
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
  tdv: ihsan-ilahi-zahir
sources:
  - work: takmila
    at: "25"
    for:
      - name
      - born
      - died
  - work: tdv
    at: ihsan-ilahi-zahir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: mustafa-ali
name:
  ar: مصطفى عالي
  en: Mustafa Ali
born: 948
died: 1008
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Gelibolulu Mustafa Âlî
ids:
  tdv: ali-mustafa-efendi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

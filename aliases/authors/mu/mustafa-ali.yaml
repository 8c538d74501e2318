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
  - work: hadiyya
    at: 2/438
    for:
      - name
      - died
  - work: tdv
    at: ali-mustafa-efendi
    for:
      - died
review:
  status: model-labelled

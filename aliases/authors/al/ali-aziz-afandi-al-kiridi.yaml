id: ali-aziz-afandi-al-kiridi
name:
  ar: علي عزيز أفندي الكريدي
  en: Ali Aziz Afandi al-Kiridi
  translit: ʻAlī ʻAzīz Afandī al-Kirīdī
died: 1213
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - anatolia
aliases:
  regional:
    - Giritli Aziz Ali Efendi
ids:
  tdv: aziz-ali-efendi
sources:
  - work: tdv
    at: aziz-ali-efendi
    for:
      - name
      - died
review:
  status: model-labelled

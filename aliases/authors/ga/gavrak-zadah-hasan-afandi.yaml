id: gavrak-zadah-hasan-afandi
name:
  ar: گورك زاده حسن أفندي
  en: Gavrak Zadah Hasan Afandi
  translit: Gavrak Zādah Ḥasan Afandī
died: 1216
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  regional:
    - Gevrekzâde Hasan Efendi
ids:
  tdv: hasan-efendi-gevrekzade
sources:
  - work: tdv
    at: hasan-efendi-gevrekzade
    for:
      - name
      - died
review:
  status: model-labelled

id: ali-ibn-al-muhassin-al-tanukhi
name:
  ar: علي بن المحسن التنوخي
  en: Ali ibn al-Muhassin al-Tanukhi
  translit: ʻAlī ibn al-Muḥassin al-Tanūkhī
died: 447
prominence: 2
fields:
  - traditionist
  - litterateur
regions:
  - iraq
aliases:
  known-as:
    - أبو القاسم التنوخي
  full:
    - علي بن المحسن بن علي
  kunya:
    - أبو القاسم
ids:
  tdv: tenuhi-ali-b-muhassin
sources:
  - work: kahhala
    at: 7/175
    for:
      - name
      - died
  - work: zirikli
    at: أبو القاسم التنوخي
    for:
      - name
      - died
  - work: tdv
    at: tenuhi-ali-b-muhassin
    for:
      - name
      - died
review:
  status: model-labelled

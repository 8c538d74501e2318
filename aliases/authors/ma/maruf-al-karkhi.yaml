id: maruf-al-karkhi
name:
  ar: معروف الكرخي
  en: Ma'ruf al-Karkhi
  translit: Maʻrūf al-Karkhī
died: 200
prominence: 3
regions:
  - iraq
aliases:
  kunya:
    - أبو محفوظ
ids:
  tdv: maruf-i-kerhi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

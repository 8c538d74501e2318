id: maruf-al-karkhi
name:
  ar: معروف الكرخي
  en: Ma'ruf al-Karkhi
  translit: Maʻrūf al-Karkhī
died: 200
prominence: 3
fields:
  - sufi
regions:
  - iraq
aliases:
  kunya:
    - أبو محفوظ
ids:
  tdv: maruf-i-kerhi
sources:
  - work: tdv
    at: maruf-i-kerhi
    for:
      - name
      - died
review:
  status: model-labelled

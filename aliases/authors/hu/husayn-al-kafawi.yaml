id: husayn-al-kafawi
name:
  ar: حسين الكفوي
  en: Husayn al-Kafawi
  translit: Ḥusayn al-Kafawī
died: 1010
prominence: 2
fields:
  - litterateur
regions:
  - anatolia
aliases:
  full:
    - حسين بن رستم
  regional:
    - Kefevî Hüseyin Efendi
ids:
  tdv: kefevi-huseyin-efendi
sources:
  - work: tdv
    at: kefevi-huseyin-efendi
    for:
      - name
      - died
review:
  status: model-labelled

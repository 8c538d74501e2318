id: hazarfan-husayn-afandi
name:
  ar: هزارفن حسين أفندي
  en: Hazarfan Husayn Afandi
  translit: Hazārfan Ḥusayn Afandī
died: 1103
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Hezarfen Hüseyin Efendi
ids:
  tdv: huseyin-efendi-hezarfen
sources:
  - work: tdv
    at: huseyin-efendi-hezarfen
    for:
      - name
      - died
review:
  status: model-labelled

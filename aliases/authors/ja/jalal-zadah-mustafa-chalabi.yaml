id: jalal-zadah-mustafa-chalabi
name:
  ar: جلال زاده مصطفى چلبي
  en: Jalal Zadah Mustafa Chalabi
  translit: Jalāl Zādah Muṣṭafá Chalabī
died: 975
prominence: 2
fields:
  - historian
  - statesman
regions:
  - anatolia
aliases:
  regional:
    - Celâlzâde Mustafa Çelebi
ids:
  tdv: celalzade-mustafa-celebi
sources:
  - work: tdv
    at: celalzade-mustafa-celebi
    for:
      - name
      - died
review:
  status: model-labelled

id: nazmi-zadah-murtada
name:
  ar: نظمي زاده مرتضى
  en: Nazmi Zadah Murtada
  translit: Naẓmī Zādah Murtaḍá
died: about 1136
prominence: 2
fields:
  - historian
regions:
  - iraq
aliases:
  regional:
    - Nazmîzâde Murtaza Efendi
ids:
  tdv: nazmizade-murtaza-efendi
sources:
  - work: tdv
    at: nazmizade-murtaza-efendi
    for:
      - name
review:
  status: model-labelled

id: isa-iskandar-al-maluf
name:
  ar: عيسى إسكندر المعلوف
  en: Isa Iskandar al-Ma'luf
  translit: ʻĪsá Iskandar al-Maʻlūf
died: 1375
prominence: 2
fields:
  - historian
regions:
  - syria
ids:
  openiti: 1378CisaIskandarMacluf
sources:
  - work: openiti
    at: 1378CisaIskandarMacluf
    for:
      - name
review:
  status: model-labelled

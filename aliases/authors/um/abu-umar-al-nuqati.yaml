id: abu-umar-al-nuqati
name:
  ar: أبو عمر النوقاتي
  en: Abu Umar al-Nuqati
  translit: Abū ʻUmar al-Nūqātī
died: 382
prominence: 1
fields:
  - litterateur
  - traditionist
aliases:
  full:
    - محمد بن أحمد بن سليمان
sources:
  - work: kahhala
    at: 8/265
    for:
      - name
      - died
  - work: hadiyya
    at: 2/53
    for:
      - name
      - died
review:
  status: model-labelled

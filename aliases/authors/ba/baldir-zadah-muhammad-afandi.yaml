id: baldir-zadah-muhammad-afandi
name:
  ar: بالدر زاده محمد أفندي
  en: Baldir Zadah Muhammad Afandi
  translit: Bāldir Zādah Muḥammad Afandī
died: 1060
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Baldırzâde Mehmed Efendi
ids:
  tdv: baldirzade-mehmed-efendi
sources:
  - work: tdv
    at: baldirzade-mehmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled

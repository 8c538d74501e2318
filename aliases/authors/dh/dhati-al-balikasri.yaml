id: dhati-al-balikasri
name:
  ar: ذاتي الباليكسري
  en: Dhati al-Balikasri
  translit: Dhātī al-Bālīkasrī
died: 953
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - عوض
  regional:
    - Zâtî
ids:
  tdv: zati
sources:
  - work: hadiyya
    at: 1/804
    for:
      - name
      - died
  - work: tdv
    at: zati
    for:
      - name
      - died
review:
  status: model-labelled

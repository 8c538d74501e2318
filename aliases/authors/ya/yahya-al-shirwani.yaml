id: yahya-al-shirwani
name:
  ar: يحيى الشرواني
  en: Yahya al-Shirwani
  translit: Yaḥyá al-Shirwānī
died: 870 or 869
prominence: 2
fields:
  - sufi
regions:
  - caucasus
aliases:
  nisba:
    - الباكوي
  regional:
    - Yahyâ-yı Şirvânî
ids:
  tdv: yahya-yi-sirvani
sources:
  - work: hadiyya
    at: 2/528
    for:
      - name
    says:
      died: 869
  - work: tdv
    at: yahya-yi-sirvani
    for:
      - name
    says:
      died: 870
review:
  status: model-labelled

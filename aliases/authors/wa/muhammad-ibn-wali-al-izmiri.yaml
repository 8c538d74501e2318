id: muhammad-ibn-wali-al-izmiri
name:
  ar: محمد بن ولي الإزميري
  en: Muhammad ibn Wali al-Izmiri
  translit: Muḥammad ibn Walī al-Izmīrī
died: 1165
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن ولي بن رسول
  nisba:
    - القيرشهري
ids:
  tdv: izmiri-mevlana-mehmed
sources:
  - work: kahhala
    at: 12/95
    for:
      - name
      - died
  - work: hadiyya
    at: 2/328
    for:
      - name
      - died
  - work: tdv
    at: izmiri-mevlana-mehmed
    for:
      - name
      - died
review:
  status: model-labelled

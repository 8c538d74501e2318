id: mahmud-al-kashghari
name:
  ar: محمود الكاشغري
  en: Mahmud al-Kashghari
  translit: Maḥmūd al-Kāshgharī
died: after 466
prominence: 3
fields:
  - philologist
regions:
  - central-asia
  - iraq
aliases:
  full:
    - محمود بن الحسين بن محمد
  nisba:
    - الكاشغري
  regional:
    - Kaşgarlı Mahmud
ids:
  tdv: kasgarli-mahmud
note: Wrote in Baghdad in the 460s AH; his year of death is uncertain.
sources:
  - work: kahhala
    at: 12/160
    for:
      - name
    says:
      died: alive before 487
  - work: tdv
    at: kasgarli-mahmud
    for:
      - name
review:
  status: model-labelled

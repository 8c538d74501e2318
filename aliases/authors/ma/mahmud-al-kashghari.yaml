id: mahmud-al-kashghari
name:
  ar: محمود الكاشغري
  en: Mahmud al-Kashghari
  translit: Maḥmūd al-Kāshgharī
died: after 466
prominence: 3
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
review:
  status: model-labelled

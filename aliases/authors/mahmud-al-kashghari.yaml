id: mahmud-al-kashghari
name:
  ar: محمود الكاشغري
  en: Mahmud al-Kashghari
prominence: 3
aliases:
  full:
    - محمود بن الحسين بن محمد
  nisba:
    - الكاشغري
  regional:
    - Kaşgarlı Mahmud
note: Wrote in Baghdad in the 460s AH; his year of death is uncertain.
review:
  status: model-labelled

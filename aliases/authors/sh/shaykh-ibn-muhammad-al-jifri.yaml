id: shaykh-ibn-muhammad-al-jifri
name:
  ar: شيخ بن محمد الجفري
  en: Shaykh ibn Muhammad al-Jifri
  translit: Shaykh ibn Muḥammad al-Jifrī
born: 1137
died: 1222
prominence: 1
fields:
  - sufi
aliases:
  full:
    - شيخ بن محمد بن شيخ بن حسن
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 4/312
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/420
    for:
      - name
review:
  status: model-labelled

id: ahmad-izzat-al-faruqi
name:
  ar: أحمد عزت الفاروقي
  en: Ahmad Izzat al-Faruqi
  translit: Aḥmad ʻIzzat al-Fārūqī
died: 1310
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - أحمد عزت بن محمود بن سليمان
  nisba:
    - العمري
    - الموصلي
sources:
  - work: kahhala
    at: 1/312
    for:
      - name
      - died
  - work: hadiyya
    at: 1/193
    for:
      - name
      - died
review:
  status: model-labelled

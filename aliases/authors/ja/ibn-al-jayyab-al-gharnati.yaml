id: ibn-al-jayyab-al-gharnati
name:
  ar: ابن الجياب الغرناطي
  en: Ibn al-Jayyab al-Gharnati
born: 673
died: 749
prominence: 2
fields:
  - poet
  - statesman
regions:
  - andalus
aliases:
  known-as:
    - ابن الجياب
  full:
    - علي بن محمد بن سليمان بن علي بن سليمان
  kunya:
    - أبو الحسن
  nisba:
    - الأنصاري
    - الغرناطي
sources:
  - work: kahhala
    at: 7/201
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/719
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: al-muhadhdhab-ibn-al-zubayr
name:
  ar: المهذب ابن الزبير
  en: al-Muhadhdhab Ibn al-Zubayr
  translit: al-Muhadhdhab Ibn al-Zubayr
died: 561
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - الحسن بن علي بن إبراهيم
  kunya:
    - أبو محمد
  nisba:
    - الغساني
    - الأسواني
sources:
  - work: kahhala
    at: 3/247
    for:
      - name
      - died
  - work: hadiyya
    at: 1/279
    for:
      - name
      - died
review:
  status: model-labelled

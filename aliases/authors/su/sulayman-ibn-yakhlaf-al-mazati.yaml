id: sulayman-ibn-yakhlaf-al-mazati
name:
  ar: سليمان بن يخلف المزاتي
  en: Sulayman ibn Yakhlaf al-Mazati
  translit: Sulaymān ibn Yakhlaf al-Mazātī
died: 471
prominence: 2
school: ibadi
tradition: ibadi
fields:
  - theologian
  - historian
regions:
  - maghrib
aliases:
  ism:
    - سليمان
  kunya:
    - أبو الربيع
ids:
  tdv: mezati
sources:
  - work: tdv
    at: mezati
    for:
      - name
      - died
review:
  status: model-labelled

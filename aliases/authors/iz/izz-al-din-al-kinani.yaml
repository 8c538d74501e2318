id: izz-al-din-al-kinani
name:
  ar: عز الدين الكناني
  en: Izz al-Din al-Kinani
  translit: ʻIzz al-Dīn al-Kinānī
died: 876
prominence: 2
school: hanbali
fields:
  - jurist
  - historian
regions:
  - egypt
aliases:
  full:
    - أحمد بن إبراهيم بن نصر الله
  kunya:
    - أبو البركات
  nisba:
    - العسقلاني
ids:
  tdv: askalani-izzeddin
sources:
  - work: hadiyya
    at: 1/133
    for:
      - name
      - died
  - work: tdv
    at: askalani-izzeddin
    for:
      - name
      - died
review:
  status: model-labelled

id: shuba-ibn-al-hajjaj
name:
  ar: شعبة بن الحجاج
  en: Shu'ba ibn al-Hajjaj
  translit: Shuʻbah ibn al-Ḥajjāj
died: 160
prominence: 4
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - شعبة بن الحجاج بن الورد
  kunya:
    - أبو بسطام
  nisba:
    - العتكي
ids:
  tdv: sube-b-haccac
sources:
  - work: kahhala
    at: 4/301
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/417
    for:
      - name
      - died
  - work: taqrib
    at: "2790"
    for:
      - name
      - died
  - work: tdv
    at: sube-b-haccac
    for:
      - name
      - died
review:
  status: model-labelled

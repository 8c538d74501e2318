id: abd-al-wahhab-ibn-al-hanbali
name:
  ar: عبد الوهاب ابن الحنبلي
  en: Abd al-Wahhab Ibn al-Hanbali
  translit: ʻAbd al-Wahhāb Ibn al-Ḥanbalī
died: 536
prominence: 2
school: hanbali
fields:
  - jurist
  - preacher
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن عبد الواحد بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - الشيرازي
    - الدمشقي
ids:
  tdv: ibnul-hanbeli-ebul-kasim
sources:
  - work: kahhala
    at: 6/224
    for:
      - name
      - died
  - work: hadiyya
    at: 1/638
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hanbeli-ebul-kasim
    for:
      - name
      - died
review:
  status: model-labelled

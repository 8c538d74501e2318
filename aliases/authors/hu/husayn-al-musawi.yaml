id: husayn-al-musawi
name:
  ar: حسين الموسوي
  en: Husayn al-Musawi
prominence: 1
ids:
  shamela: 1430
note: The name under which Li-llah thumma li-l-Tarikh was published; the author's identity is disputed.
review:
  status: model-labelled

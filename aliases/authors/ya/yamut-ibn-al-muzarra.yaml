id: yamut-ibn-al-muzarra
name:
  ar: يموت بن المزرع
  en: Yamut ibn al-Muzarra
died: 304
prominence: 1
aliases:
  known-as:
    - ابن المزرع
  kunya:
    - أبو بكر
  nisba:
    - العبدي
    - البصري
ids:
  shamela: 849
  openiti: 0304YamutIbnMuzarrac
sources:
  - work: zirikli
    at: ابن المزرع = يموت بن المزرع
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

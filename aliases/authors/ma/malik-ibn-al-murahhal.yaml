id: malik-ibn-al-murahhal
name:
  ar: مالك بن المرحل
  en: Malik ibn al-Murahhal
died: 699
prominence: 2
aliases:
  known-as:
    - ابن المرحل
  full:
    - مالك بن عبد الرحمن
  kunya:
    - أبو الحكم
  nisba:
    - المالقي
    - السبتي
ids:
  shamela: 2389
  openiti: 0699IbnCabdRahmanIbnMurahhal
  tdv: ibnul-murahhal
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

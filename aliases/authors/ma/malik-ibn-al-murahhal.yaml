id: malik-ibn-al-murahhal
name:
  ar: مالك بن المرحل
  en: Malik ibn al-Murahhal
born: 604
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
  - work: kahhala
    at: 8/169
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/1
    for:
      - name
    says:
      died: 672
  - work: tdv
    at: ibnul-murahhal
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-khallikan
name:
  ar: ابن خلكان
  en: Ibn Khallikan
  translit: Ibn Khallikān
born: 608
died: 681
prominence: 4
school: shafii
tradition: sunni
fields:
  - historian
regions:
  - syria
  - egypt
teachers:
  - baha-al-din-ibn-shaddad
  - ibn-yaish
  - ibn-al-salah
aliases:
  full:
    - أحمد بن محمد بن إبراهيم بن أبي بكر بن خلكان
  kunya:
    - أبو العباس
  laqab:
    - شمس الدين
  nisba:
    - البرمكي
    - الإربلي
    - الشافعي
ids:
  shamela: 715
  openiti: 0681IbnKhallikan
  wikidata: Q71394
  viaf: "49372318"
  tdv: ibn-hallikan
note: Biographer from Irbil and chief judge of Damascus.
sources:
  - work: kahhala
    at: 2/59
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/99
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-hallikan
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: zayn-al-din-al-zabidi
name:
  ar: زين الدين الزبيدي
  en: Zayn al-Din al-Zabidi
  translit: Zayn al-Dīn al-Zabīdī
born: 812
died: 893
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - yemen
teachers:
  - ibn-al-jazari
aliases:
  known-as:
    - الزبيدي
  full:
    - أحمد بن أحمد بن عبد اللطيف
  kunya:
    - أبو العباس
  laqab:
    - زين الدين
  nisba:
    - الشرجي
    - الزبيدي
    - الحنفي
ids:
  shamela: 2472
  openiti: 0893IbnAhmadZaynDinSharji
  wikidata: Q108915589
  tdv: zebidi-ahmed-b-ahmed
note: Abridger of Sahih al-Bukhari, not the lexicographer Murtada al-Zabidi.
sources:
  - work: kahhala
    at: 1/150
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/136
    for:
      - name
      - died
      - school
  - work: tdv
    at: zebidi-ahmed-b-ahmed
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

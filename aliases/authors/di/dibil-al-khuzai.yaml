id: dibil-al-khuzai
name:
  ar: دعبل الخزاعي
  en: Di'bil al-Khuza'i
  translit: Diʻbil al-Khuzāʻī
born: 148
died: 246
prominence: 3
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - دعبل
  full:
    - دعبل بن علي بن رزين
  kunya:
    - أبو علي
  nisba:
    - الخزاعي
ids:
  shamela: 866
  openiti: 0246DicbilKhuzaci
  tdv: dibil
sources:
  - work: kahhala
    at: 4/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/363
    for:
      - name
      - born
      - died
  - work: tdv
    at: dibil
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

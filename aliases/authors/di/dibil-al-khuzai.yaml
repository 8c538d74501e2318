id: dibil-al-khuzai
name:
  ar: دعبل الخزاعي
  en: Di'bil al-Khuza'i
  translit: Diʻbil al-Khuzāʻī
born: 148
died: 246
prominence: 3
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

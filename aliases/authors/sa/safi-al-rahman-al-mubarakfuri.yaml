id: safi-al-rahman-al-mubarakfuri
name:
  ar: صفي الرحمن المباركفوري
  en: Safi al-Rahman al-Mubarakfuri
  translit: Ṣafī al-Raḥmān al-Mubārakfūrī
born: about 1362
died: 1427
prominence: 4
tradition: sunni
fields:
  - historian
regions:
  - south-asia
  - hijaz
aliases:
  known-as:
    - المباركفوري
    - Mubarakpuri
  full:
    - صفي الرحمن بن عبد الله
  nisba:
    - المباركفوري
    - Mubarakpuri
ids:
  shamela: 451
note: Indian Ahl-i Hadith scholar, author of a prize-winning biography of the Prophet.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

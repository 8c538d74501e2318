id: abd-al-rahman-al-mubarakfuri
name:
  ar: عبد الرحمن المباركفوري
  en: Abd al-Rahman al-Mubarakfuri
  translit: ʻAbd al-Raḥmān al-Mubārakfūrī
born: 1283
died: 1353
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
aliases:
  known-as:
    - المباركفوري
    - Mubarakpuri
  full:
    - محمد عبد الرحمن بن عبد الرحيم
  kunya:
    - أبو العلا
  nisba:
    - المباركفوري
    - Mubarakpuri
ids:
  shamela: 450
  openiti: 1353IbnCabdRahimMubarakfuri
  wikidata: Q20411321
note: Commentator on al-Tirmidhi, not the author of al-Rahiq al-Makhtum.
sources:
  - work: kahhala
    at: 5/166
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

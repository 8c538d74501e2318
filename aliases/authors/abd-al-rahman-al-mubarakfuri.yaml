id: abd-al-rahman-al-mubarakfuri
name:
  ar: عبد الرحمن المباركفوري
  en: Abd al-Rahman al-Mubarakfuri
died: 1353
prominence: 3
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
review:
  status: model-labelled

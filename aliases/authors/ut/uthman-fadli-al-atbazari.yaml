id: uthman-fadli-al-atbazari
name:
  ar: عثمان فضلي الآتبازاري
  en: Uthman Fadli al-Atbazari
  translit: ʻUthmān Faḍlī al-Ātbāzārī
died: 1102
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Atpazarî Osman Fazlı
ids:
  tdv: atpazari-osman-fazli
sources:
  - work: tdv
    at: atpazari-osman-fazli
    for:
      - name
      - died
review:
  status: model-labelled

id: said-ibn-al-mubarak-ibn-al-dahhan
name:
  ar: سعيد بن المبارك ابن الدهان
  en: Sa'id ibn al-Mubarak Ibn al-Dahhan
  translit: Saʻīd ibn al-Mubārak Ibn al-Dahhān
born: 494
died: 569
prominence: 2
fields:
  - grammarian
regions:
  - iraq
  - jazira
aliases:
  known-as:
    - ابن الدهان
  full:
    - سعيد بن المبارك بن علي
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  tdv: ibnud-dehhan
sources:
  - work: kahhala
    at: 4/229
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/391
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnud-dehhan
    for:
      - name
      - died
  - work: fihrist
    at: person_49219242
    for:
      - name
review:
  status: model-labelled

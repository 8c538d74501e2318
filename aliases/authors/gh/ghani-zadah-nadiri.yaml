id: ghani-zadah-nadiri
name:
  ar: غني زاده نادري
  en: Ghani Zadah Nadiri
  translit: Ghanī Zādah Nādirī
born: 980
died: 1036
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - محمد بن عبد الغني
  regional:
    - Ganîzâde Mehmed Nâdirî
ids:
  tdv: ganizade-mehmed-nadiri
sources:
  - work: tdv
    at: ganizade-mehmed-nadiri
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: abu-al-suud
name:
  ar: أبو السعود العمادي
  en: Abu al-Su'ud al-Imadi
  translit: Abū al-Suʻūd al-ʻImādī
born: 896 or 898
died: 982
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - anatolia
aliases:
  known-as:
    - أبو السعود
    - أبو السعود أفندي
  full:
    - محمد بن محمد بن مصطفى
  kunya:
    - أبو السعود
  nisba:
    - العمادي
    - الحنفي
  regional:
    - Ebussuud
    - Ebussuud Efendi
ids:
  shamela: 110
  openiti: 0982IbnMuhammadAbuSucud
  wikidata: Q4892993
  viaf: "37727988"
note: Ottoman chief mufti under Suleyman the Magnificent, and a Qur'an commentator.
sources:
  - work: kahhala
    at: 11/301
    for:
      - name
      - died
      - school
    says:
      born: 898
  - work: hadiyya
    at: 2/253
    for:
      - name
      - died
      - school
    says:
      born: 896
  - work: shamela
    for:
      - died
review:
  status: model-labelled

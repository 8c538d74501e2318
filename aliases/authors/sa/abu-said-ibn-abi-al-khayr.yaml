id: abu-said-ibn-abi-al-khayr
name:
  ar: أبو سعيد بن أبي الخير
  en: Abu Sa'id ibn Abi al-Khayr
  translit: Abū Saʻīd ibn Abī al-Khayr
born: 357
died: 440
prominence: 3
fields:
  - sufi
regions:
  - khurasan
aliases:
  ism:
    - فضل الله
  nisba:
    - الميهني
ids:
  viaf: "5721767"
  tdv: ebu-said-i-ebul-hayr
sources:
  - work: tdv
    at: ebu-said-i-ebul-hayr
    for:
      - name
      - died
review:
  status: model-labelled

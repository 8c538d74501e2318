id: ali-al-hamadani
name:
  ar: علي الهمداني
  en: Ali al-Hamadani
  translit: ʻAlī al-Hamadānī
born: 714
died: 786
prominence: 3
fields:
  - sufi
regions:
  - iran
  - south-asia
aliases:
  known-as:
    - مير سيد علي الهمداني
  full:
    - علي بن حسن بن محمد
  epithet:
    - شاه همدان
ids:
  tdv: hemedani-emir-i-kebir
sources:
  - work: kahhala
    at: 7/69
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/725
    for:
      - name
      - died
  - work: tdv
    at: hemedani-emir-i-kebir
    for:
      - died
review:
  status: model-labelled

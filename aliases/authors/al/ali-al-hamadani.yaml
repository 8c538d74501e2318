id: ali-al-hamadani
name:
  ar: علي الهمداني
  en: Ali al-Hamadani
  translit: ʻAlī al-Hamadānī
born: 714
died: 786
prominence: 3
regions:
  - iran
  - south-asia
aliases:
  known-as:
    - مير سيد علي الهمداني
  epithet:
    - شاه همدان
ids:
  tdv: hemedani-emir-i-kebir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

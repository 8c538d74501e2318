id: abd-al-rahim-al-mawlawi-al-tawguzi
name:
  ar: عبد الرحيم المولوي التاوگوزي
  en: Abd al-Rahim al-Mawlawi al-Tawguzi
  translit: ʻAbd al-Raḥīm al-Mawlawī al-Tāwgūzī
died: 1300
prominence: 2
fields:
  - poet
  - sufi
regions:
  - iraq
aliases:
  full:
    - عبد الرحيم بن سعيد
ids:
  tdv: mevlevi-molla-abdurrahim
sources:
  - work: tdv
    at: mevlevi-molla-abdurrahim
    for:
      - name
      - died
review:
  status: model-labelled

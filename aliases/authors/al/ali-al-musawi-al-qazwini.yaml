id: ali-al-musawi-al-qazwini
name:
  ar: علي الموسوي القزويني
  en: Ali al-Musawi al-Qazwini
  translit: ʻAlī al-Mūsawī al-Qazwīnī
died: 1298
prominence: 1
school: jafari
tradition: twelver
fields:
  - legal-theorist
regions:
  - iran
ids:
  openiti: 1298CaliMusawiQazwini
sources:
  - work: openiti
    at: 1298CaliMusawiQazwini
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-abd-allah-al-zanjani
name:
  ar: أبو عبد الله الزنجاني
  en: Abu Abd Allah al-Zanjani
  translit: Abū ʻAbd Allāh al-Zanjānī
died: 1360
prominence: 1
tradition: twelver
regions:
  - iran
ids:
  openiti: 1360AbuCabdAllahZanjani
sources:
  - work: openiti
    at: 1360AbuCabdAllahZanjani
    for:
      - name
      - died
review:
  status: model-labelled

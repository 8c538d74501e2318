id: ali-al-yazdi-al-hairi
name:
  ar: علي اليزدي الحائري
  en: Ali al-Yazdi al-Ha'iri
  translit: ʻAlī al-Yazdī al-Ḥāʼirī
died: 1333
prominence: 1
tradition: twelver
regions:
  - iraq
ids:
  openiti: 1333CaliHairiYazdi
sources:
  - work: openiti
    at: 1333CaliHairiYazdi
    for:
      - name
      - died
review:
  status: model-labelled

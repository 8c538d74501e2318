id: ali-asghar-al-qazwini
name:
  ar: علي أصغر القزويني
  en: Ali Asghar al-Qazwini
  translit: ʻAlī Aṣghar al-Qazwīnī
died: about 1120
prominence: 1
tradition: twelver
regions:
  - iran
sources:
  - work: kahhala
    at: 7/39
    for:
      - name
    says:
      died: 1120
  - work: hadiyya
    at: 1/764
    for:
      - name
      - died
review:
  status: model-labelled

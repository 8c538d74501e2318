id: muhammad-mahdi-ibn-ali-asghar-al-qazwini
name:
  ar: محمد مهدي بن علي أصغر القزويني
  en: Muhammad Mahdi ibn Ali Asghar al-Qazwini
  translit: Muḥammad Mahdī ibn ʻAlī Aṣghar al-Qazwīnī
died: 12th century
prominence: 1
tradition: twelver
regions:
  - iran
sources:
  - work: kahhala
    at: 12/58
    for:
      - name
    says:
      died: 1150
  - work: hadiyya
    at: 2/323
    for:
      - name
    says:
      died: about 1150
review:
  status: model-labelled

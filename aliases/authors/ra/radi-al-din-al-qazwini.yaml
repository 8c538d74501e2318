id: radi-al-din-al-qazwini
name:
  ar: رضي الدين القزويني
  en: Radi al-Din al-Qazwini
  translit: Raḍī al-Dīn al-Qazwīnī
died: 1096
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - محمد بن الحسن
sources:
  - work: kahhala
    at: 9/210
    for:
      - name
      - died
  - work: hadiyya
    at: 2/299
    for:
      - name
      - died
review:
  status: model-labelled

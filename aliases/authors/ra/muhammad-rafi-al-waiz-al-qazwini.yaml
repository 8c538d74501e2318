id: muhammad-rafi-al-waiz-al-qazwini
name:
  ar: محمد رفيع الواعظ القزويني
  en: Muhammad Rafi al-Wa'iz al-Qazwini
died: 1089
prominence: 2
tradition: twelver
regions:
  - iran
ids:
  viaf: "315087128"
sources:
  - work: hadiyya
    at: 2/296
    for:
      - name
      - died
review:
  status: model-labelled

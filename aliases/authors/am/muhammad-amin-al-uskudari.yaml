id: muhammad-amin-al-uskudari
name:
  ar: محمد أمين الأسكداري
  en: Muhammad Amin al-Uskudari
  translit: Muḥammad Amīn al-Uskudārī
died: 1149
prominence: 2
fields:
  - theologian
regions:
  - anatolia
aliases:
  regional:
    - Mehmed Emin Üsküdârî
ids:
  tdv: uskudari-mehmed-emin
sources:
  - work: tdv
    at: uskudari-mehmed-emin
    for:
      - name
      - died
review:
  status: model-labelled

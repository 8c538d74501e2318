id: abd-al-wahid-ibn-muhammad-al-fasi
name:
  ar: عبد الواحد بن محمد الفاسي
  en: Abd al-Wahid ibn Muhammad al-Fasi
  translit: ʻAbd al-Wāḥid ibn Muḥammad al-Fāsī
born: 1172
died: 1213
prominence: 1
regions:
  - morocco
aliases:
  full:
    - عبد الواحد بن محمد بن أحمد بن محمد
sources:
  - work: kahhala
    at: 6/211
    for:
      - name
      - born
      - died
review:
  status: model-labelled

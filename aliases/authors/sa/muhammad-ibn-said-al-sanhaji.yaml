id: muhammad-ibn-said-al-sanhaji
name:
  ar: محمد بن سعيد الصنهاجي
  en: Muhammad ibn Sa'id al-Sanhaji
  translit: Muḥammad ibn Saʻīd al-Ṣanhājī
died: about 795
prominence: 1
regions:
  - morocco
aliases:
  full:
    - محمد بن سعيد بن عمر
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 10/34
    for:
      - name
  - work: hadiyya
    at: 2/175
    for:
      - name
      - died
  - work: fihrist
    at: person_f251
    for:
      - name
review:
  status: model-labelled
